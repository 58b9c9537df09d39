"""Learning to decompose, from texts whose words people have linked."""

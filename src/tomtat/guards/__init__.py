"""What must survive when a sentence is shortened or translated."""

"""Distils a large spaCy pipeline into our small one."""

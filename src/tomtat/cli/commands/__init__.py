"""One file a command: each has a function, or a Typer group, called `command`. A folder is a group."""

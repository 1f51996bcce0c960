"""What runs inside a build, to compile only what this PC needs. docs/compiling.md explains it."""

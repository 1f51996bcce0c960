"""Each module's documentation is the list of architectures that it was compiled for."""

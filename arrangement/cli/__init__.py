"""The `arrangement` command. Each subcommand parses, makes one library call, and prints."""

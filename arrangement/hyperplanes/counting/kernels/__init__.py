"""The compiled steps of a count. docs/architecture.md has a glossary of their terms."""

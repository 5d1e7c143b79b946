"""The bundled courses."""

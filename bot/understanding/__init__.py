"""Reading what people type. Nothing here changes anything."""

"""The teacher's pages, on the web chat's server and sign-in. They call services."""

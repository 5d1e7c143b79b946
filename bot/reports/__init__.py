"""Progress, pictures and exports."""

"""The course data model: courses, concepts and questions."""

"""Lessons: material, questions, and a model's wording of both."""

name: sql
title: SQL for interviews
keywords: [PostgreSQL, Postgres, MySQL, SQLite, relational databases]
description: From NULL to window functions, and the traps that interviewers set. Your queries really run, on SQLite.
concepts:
  - filtering.yaml
  - joins.yaml
  - grouping.yaml
  - subqueries.yaml
  - window-functions.yaml

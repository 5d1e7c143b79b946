name: python
title: Python for coding interviews
keywords: [algorithms, data structures, coding interview, LeetCode]
description: The data structures and patterns behind most interview problems, from big O to heaps. Your code really runs.
concepts:
  - complexity.yaml
  - hashing.yaml
  - two-pointers.yaml
  - stacks-and-queues.yaml
  - binary-search.yaml
  - recursion.yaml
  - trees-and-graphs.yaml
  - heaps.yaml

name: statistics
title: Introductory statistics
keywords: [stats, statistical]
description: From averages to confidence intervals, or how to say what a sample really tells you.
concepts:
  - averages.yaml
  - variance.yaml
  - z-scores.yaml
  - sampling-distributions.yaml
  - standard-error.yaml
  - confidence-intervals.yaml

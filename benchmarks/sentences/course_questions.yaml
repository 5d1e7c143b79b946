# Questions as students put them, written and labelled by a model from the topics' titles alone.
# They set no threshold.
by_topic:
  Mean and median:
    - why would anyone report the median salary and not the average
    - what do i do for the median when there's an even number of values
  Variance and standard deviation:
    - why do we square the deviations
    - can the standard deviation ever be negative?
  Z-scores:
    - what does it mean if my z score is below zero
    - how can I compare marks from two different exams
  Confidence intervals:
    - what does the 95% actually refer to
    - does a bigger sample make the interval narrower?
  Hypothesis tests and p-values:
    - is the p value the chance that the null is true
    - when do i reject the null hypothesis
  Correlation:
    - if r is 0 does that mean they're unrelated?
    - why doesn't correlation prove causation
  Errors and power:
    - whats a false positive called in stats
  Joins:
    - whats the diff between left join and inner join
    - why am i getting duplicate rows after joining two tables
  Grouping:
    - when do I use having instead of where
    - does count skip nulls
  Filtering and NULL:
    - why doesn't = NULL return anything
  Window functions:
    - how is rank different from dense_rank
    - how do i get a running total
  Subqueries and CTEs:
    - what's the point of a with clause
  Binary search:
    - does the list have to be sorted for binary search
  Complexity:
    - what does O(n log n) mean
    - how slow are two nested loops
  Hashing:
    - why are dictionary lookups so fast
  Heaps:
    - how do i get a max heap in python
  Recursion:
    - what happens if i forget the base case
  Stacks and queues:
    - what does last in first out mean
  Trees and graphs:
    - when should i use bfs rather than dfs
  Two pointers and windows:
    - what's the sliding window trick
other_subjects:
  - what does the liver do
  - why did the roman republic fall
  - how do vaccines train the immune system
  - what's the difference between mitosis and meiosis
  - what is opportunity cost
  - when do i use the subjunctive in spanish
  - how do you balance a redox equation
  - what is newton's third law
  - why is the sky blue
  - what was the main cause of the first world war
  - what's a metaphor vs a simile
  - how does a bill become law
  - what is the chain rule
  - how do tectonic plates move
  - what does consideration mean in contract law
  - why do leaves change colour
  - what's the function of the hippocampus
  - how is power calculated in a circuit
  - what is a group in abstract algebra
  - who painted the sistine chapel
  - what's the normal range for blood pressure
  - how do i center a div
  - what is a key signature
  - how does tcp make sure packets arrive
  - what is the periodic table ordered by
  - what does gdp leave out
  - how do tree rings show age
  - why do we have leap years
  - what's an eigenvector
  - what is cognitive dissonance

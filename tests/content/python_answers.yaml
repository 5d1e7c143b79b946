# Answers in other styles than the course's own. Each `right` one must be accepted, and each
# `wrong` one refused and put down to the misconception that it is listed under.
knock-out-rounds:
  right:
    - "rounds = lambda n: (n - 1).bit_length()"
    - |
      import math
      def rounds(n: int) -> int:
          return math.ceil(math.log2(n))
  wrong:
    assumes-linear: ["def rounds(players): return players - players // 2"]
drop-repeats:
  right: ["def unique(xs): return list(dict.fromkeys(xs))"]
  wrong:
    shortcut-loses-order: ["def unique(xs): return [*{*xs}]"]
best-single-trade:
  right:
    - |
      from itertools import accumulate
      def best_gain(prices):
          return max(p - low for p, low in zip(prices, accumulate(prices, min)))
  wrong:
    shortcut-loses-order: ["def best_gain(p): return sorted(p)[-1] - sorted(p)[0]"]
first-lone-letter:
  right: ["def first_lone(s): return next((c for c in s if s.count(c) == 1), None)"]
  wrong:
    keeps-duplicates:
      - |
        def first_lone(s):
            counts = {c: 1 for c in s}
            return next((c for c in s if counts[c] == 1), None)
two-sum:
  right:
    - |
      def two_sum(nums, target):
          last = {x: i for i, x in enumerate(nums)}
          for i, x in enumerate(nums):
              if last.get(target - x, -1) > i:
                  return [i, last[target - x]]
  wrong:
    falsy-is-missing:
      - |
        def two_sum(nums, t):
            d = {}
            for i in range(len(nums)):
                if d.get(t - nums[i]):
                    return [d[t - nums[i]], i]
                d[nums[i]] = i
runs-with-a-sum:
  right:
    - |
      from itertools import accumulate
      def count_runs(xs, k):
          wanted, found = {}, 0
          for total in accumulate(xs, initial=0):
              found += wanted.get(total, 0)
              wanted[total + k] = wanted.get(total + k, 0) + 1
          return found
  wrong:
    keeps-duplicates:
      - |
        def count_runs(xs, k):
            seen, total, found = {0: 1}, 0, 0
            for x in xs:
                total += x
                found += seen.get(total - k, 0)
                seen[total] = 1
            return found
best-fixed-window:
  right: ["def best_sum(xs, k): return max(sum(xs[i - k:i]) for i in range(k, len(xs) + 1))"]
  wrong:
    window-edges: ["def best_sum(xs, k): return max(sum(xs[i - k:i]) for i in [k, *range(k, len(xs))])"]
pair-in-sorted:
  right:
    - |
      from bisect import bisect_left
      def has_pair(xs, target):
          for i, x in enumerate(xs):
              j = bisect_left(xs, target - x, i + 1)
              if j < len(xs) and x + xs[j] == target:
                  return True
          return False
  wrong:
    wrong-pointer:
      - |
        def has_pair(xs, t):
            i, j = 0, len(xs) - 1
            while i < j and xs[i] + xs[j] != t:
                i, j = (i + 1, j) if xs[i] + xs[j] > t else (i, j - 1)
            return i < j
shortest-big-run:
  right:
    - |
      from bisect import bisect_left
      from itertools import accumulate
      def shortest(xs, goal):
          sums = [0, *accumulate(xs)]
          ends = [bisect_left(sums, s + goal) for s in sums]
          return min((j - i for i, j in enumerate(ends) if j < len(sums)), default=0)
  wrong:
    shrinks-once:
      - |
        def shortest(xs, goal):
            l, s, best = 0, 0, float("inf")
            for r in range(len(xs)):
                s += xs[r]
                if s >= goal:
                    best, s, l = min(best, r - l + 1), s - xs[l], l + 1
            return 0 if best == float("inf") else best
backspace-key:
  right:
    - |
      from functools import reduce
      def typed(keys):
          return reduce(lambda text, k: text[:-1] if k == "<" else text + k, keys, "")
  wrong:
    empty-or-leftover:
      - |
        def typed(keys):
            out = []
            for k in keys:
                out.pop() if k == "<" else out.append(k)
            return "".join(out)
three-kinds-of-bracket:
  right:
    - |
      def balanced(s):
          for _ in s:
              s = s.replace("()", "").replace("[]", "").replace("{}", "")
          return s == ""
  wrong:
    empty-or-leftover:
      - |
        def balanced(s):
            stack = []
            for c in s:
                if c in "([{":
                    stack.append(c)
                elif stack.pop() + c not in ("()", "[]", "{}"):
                    return False
            return len(stack) == 0
      - |
        def balanced(s):
            stack = []
            for c in s:
                if c in "([{":
                    stack.append(c)
                elif stack.pop() + c not in ("()", "[]", "{}"):
                    return False
            return True
days-until-warmer:
  right:
    - |
      def waits(temps):
          out = [0] * len(temps)
          for i in reversed(range(len(temps) - 1)):
              j = i + 1
              while temps[j] <= temps[i] and out[j]:
                  j += out[j]
              if temps[j] > temps[i]:
                  out[i] = j - i
          return out
  wrong:
    one-pop-each: ["def waits(t): return [int(a < b) for a, b in zip(t, t[1:] + t[-1:])]"]
first-index-of:
  right:
    - |
      def first(xs, x):
          left, right, found = 0, len(xs) - 1, -1
          while left <= right:
              mid = left + (right - left) // 2
              if xs[mid] == x:
                  found = mid
              if xs[mid] < x:
                  left = mid + 1
              else:
                  right = mid - 1
          return found
  wrong:
    any-match-is-first:
      - |
        def first(xs, x):
            lo, hi = 0, len(xs)
            while lo < hi:
                mid = (lo + hi) // 2
                if xs[mid] == x:
                    return mid
                lo, hi = (mid + 1, hi) if xs[mid] < x else (lo, mid)
            return -1
whole-square-root:
  right:
    - from math import isqrt as root
    - |
      def root(n):
          x = n
          while x * x > n:
              x = (x + n // x) // 2
          return x
  wrong:
    loses-a-candidate:
      - |
        def root(n):
            lo, hi = -1, n
            while hi - lo > 1:
                mid = (lo + hi) // 2
                lo, hi = (lo, mid) if mid**2 >= n else (mid, hi)
            return hi
slowest-reading-speed:
  right:
    - |
      from bisect import bisect_left
      from math import ceil
      def pace(books, days):
          enough = lambda k: sum(ceil(b / k) for b in books) <= days
          return 1 + bisect_left(range(1, 10**9 + 1), True, key=enough)
  wrong:
    loses-a-candidate:
      - |
        def pace(books, days):
            l, r = 1, max(books)
            while l < r:
                m = l + (r - l) // 2
                l, r = (m + 1, r) if sum(-(-b // m) for b in books) > days else (l, m - 1)
            return l
flatten-a-list:
  right: ["def flat(xs): return sum(map(flat, xs), []) if type(xs) is list else [xs]"]
  wrong:
    return-ends-all:
      - |
        def flat(xs):
            out = []
            for x in xs:
                out.append(x) if type(x) is int else flat(x)
            return out
    shared-list:
      - |
        def flat(xs, out=[]):
            for x in xs:
                flat(x) if isinstance(x, list) else out.append(x)
            return out
stairs-in-threes:
  right:
    - |
      def ways(n):
          a, b, c = 0, 0, 1
          for _ in range(n):
              a, b, c = b, c, a + b + c
          return c
  wrong:
    base-case-slip:
      - |
        def ways(n):
            a = b = c = 1
            for _ in range(n):
                a, b, c = b, c, a + b + c
            return c
all-subsets:
  right:
    - |
      from itertools import combinations
      def subsets(xs):
          return [list(c) for n in range(len(xs) + 1) for c in combinations(xs, n)]
  wrong:
    shared-list:
      - |
        def subsets(xs):
            out = []
            def go(i, path):
                if i == len(xs):
                    return out.append(path)
                path.append(xs[i])
                go(i + 1, path)
                path.pop()
                go(i + 1, path)
            go(0, [])
            return out
count-reachable:
  right:
    - |
      def reach(graph, start):
          seen = {start}
          for _ in graph:
              seen |= {n for node in seen for n in graph[node]}
          return len(seen)
  wrong:
    no-visited-set: ["def reach(g, s): return 1 + sum(reach(g, n) for n in g[s])"]
    shared-list:
      - |
        def reach(graph, start, seen=set()):
            seen.add(start)
            for n in graph[start]:
                if n not in seen:
                    reach(graph, n, seen)
            return len(seen)
values-by-level:
  right:
    - |
      def by_level(tree):
          out, level = [], [tree] if tree else []
          while level:
              out += [value for value, _, _ in level]
              level = [child for _, *children in level for child in children if child]
          return out
  wrong:
    visit-order: ["def by_level(t): return [t[0], *by_level(t[1]), *by_level(t[2])] if t else []"]
fewest-hops:
  right:
    - |
      def hops(graph, a, b):
          edge = {a}
          for steps in range(len(graph)):
              if b in edge:
                  return steps
              edge = {n for node in edge for n in graph[node]}
          return -1
  wrong:
    dfs-is-shortest:
      - |
        def hops(graph, a, b):
            stack, seen = [(a, 0)], set()
            while stack:
                node, steps = stack.pop()
                if node == b:
                    return steps
                seen.add(node)
                stack += [(n, steps + 1) for n in graph[node] if n not in seen]
            return -1
is-a-search-tree:
  right:
    - |
      def inorder(t):
          return inorder(t[1]) + [t[0]] + inorder(t[2]) if t else []
      def is_bst(tree):
          return inorder(tree) == sorted(set(inorder(tree)))
  wrong:
    checks-only-children:
      - |
        def is_bst(t):
            if not t:
                return True
            v, l, r = t
            return (not l or l[0] < v) and (not r or r[0] > v) and is_bst(l) and is_bst(r)
joining-ropes:
  right:
    - |
      def cost(ropes):
          if len(ropes) < 2:
              return 0
          a, b, *rest = sorted(ropes)
          return a + b + cost([a + b, *rest])
  wrong:
    min-or-max:
      - |
        def cost(ropes):
            if len(ropes) < 2:
                return 0
            *rest, a, b = sorted(ropes)
            return a + b + cost([a + b, *rest])
running-kth-largest:
  right:
    - |
      from bisect import insort
      def kth_so_far(xs, k):
          seen, out = sorted(xs[:k - 1]), []
          for x in xs[k - 1:]:
              insort(seen, x)
              out.append(seen[-k])
          return out
  wrong:
    top-k-backwards:
      - |
        import heapq
        def kth_so_far(xs, k):
            h = sorted(-x for x in xs[:k])
            out = [-h[0]]
            for x in xs[k:]:
                heapq.heappushpop(h, -x)
                out.append(-h[0])
            return out
commonest-words:
  right: ["def top(words, k): return sorted(sorted(set(words)), key=words.count, reverse=True)[:k]"]
  wrong:
    tuple-order: ["def top(ws, k): return sorted(set(ws), key=lambda w: (ws.count(w), w), reverse=True)[:k]"]

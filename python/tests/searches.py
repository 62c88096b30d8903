"""Searches as students write them, in the style of each course. Each may be given one mistake."""

import heapq
import itertools
import queue
import sys


def search(problem, early=False):
    heap, best = [(0, 0, [problem.start])], {problem.start: 0}
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        for node, cost in problem.successors(path[-1]) if g == best[path[-1]] else []:
            if early and problem.is_goal(node):
                return [*path, node]
            if g + cost < best.get(node, float("inf")):
                best[node] = g + cost
                heapq.heappush(heap, (g + cost + problem.h(node), g + cost, [*path, node]))
    return None


def aStarSearch(problem, heuristic=lambda state, problem=None: 0):
    ages, closed = itertools.count(), set()
    fringe = [(0, next(ages), problem.getStartState(), [])]
    while fringe:
        _, _, state, actions = heapq.heappop(fringe)
        print("Popped", state)
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.add(state)
            for successor, action, _ in problem.getSuccessors(state):
                f = problem.getCostOfActions([*actions, action]) + heuristic(successor, problem)
                heapq.heappush(fringe, (f, next(ages), successor, [*actions, action]))
    return []


def depthFirstSearch(problem, visited=None):
    stack, visited = [(problem.getStartState(), [])], visited or set()
    while stack:
        state, actions = stack.pop()
        if problem.isGoalState(state):
            return actions
        visited.add(state)
        stack += [(to, [*actions, how]) for to, how, _ in problem.getSuccessors(state) if to not in visited]
    return None


class Node:
    def __init__(self, state, parent=None, path_cost=0):
        self.state, self.parent, self.path_cost = state, parent, path_cost

    def children(self, problem):
        for action in problem.actions(self.state):
            state = problem.result(self.state, action)
            yield Node(state, self, problem.path_cost(self.path_cost, self.state, action, state))


def astar_search(problem, h=None, keeps_first=False):
    h, frontier, explored = h or problem.h, {problem.initial: Node(problem.initial)}, set()
    while frontier:
        node = frontier.pop(min(frontier.values(), key=lambda n: n.path_cost + h(n)).state)
        if problem.goal_test(node.state):
            return node
        explored.add(node.state)
        for child in node.children(problem):
            old = frontier.get(child.state)
            is_better = old is None or (child.path_cost < old.path_cost and not keeps_first)
            if child.state not in explored and is_better:
                frontier[child.state] = child
    return None


def waits_for_ever(problem):
    """A `Queue` is true even when it is empty, and `get` then waits."""
    paths, seen = queue.Queue(), {problem.start}
    paths.put([problem.start])
    while paths:
        path = paths.get()
        if problem.is_goal(path[-1]):
            return path
        for node, _ in problem.successors(path[-1]):
            if node not in seen:
                seen.add(node)
                paths.put([*path, node])


def forgets(problem):
    paths = [[problem.start]]
    for path in paths:
        if problem.is_goal(path[-1]):
            return path
        paths += [[*path, node] for node, _ in problem.successors(path[-1])]
    return None


def spins(problem):
    while True:
        pass


def exits(problem):
    return search(problem) or sys.exit(1)


def looks_up(problem):
    parents = {}
    return search(problem) or parents[problem.start]

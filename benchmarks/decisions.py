"""Times `check`, the consistent orders, the axioms, elicitation and `infer`."""

import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import best_of, command, process, table

import arrangement
from arrangement import Order, rules

ROOTS = "sqrt(7),sqrt(5),sqrt(2),1,0"


def checks(folder: Path) -> Iterator[tuple[str, float, str]]:
    file = folder / "order.txt"
    for t, n in [(98, 3), (16, 5), (5, 12), (3, 30), (2, 99)]:
        generator = random.Random(n)
        order = Order._of_integers([generator.randrange(10**12) for _ in range(n)], t)
        file.write_text(str(order))
        name = f"`check`, the {sum(map(len, order.classes)):,} multisets of P_{t}[{n}]"
        yield name, command("check", "--file", file).seconds, "2 s"


def orders() -> Iterator[tuple[str, float, str]]:
    arguments = "-t", 2, "-n", 6, "--consistent"
    run = command("regions", *arguments, "--sorted", "--format", "json", repeats=1)
    yield "`regions --consistent`, the 33,592 sorted orders on P_2[6]", run.seconds, "30 s"
    yield "`count --consistent`, the same", command("count", *arguments).seconds, "-"


def decision_rules() -> Iterator[tuple[str, float, str]]:
    for name, utility in [("a rational", "7,3,0"), ("an irrational", "sqrt(2),1,0")]:
        rule = rules.Maximiser(utility)
        seconds = best_of(lambda rule=rule: arrangement.check_axioms(rule, 3, 3, 3), repeats=1)
        yield f"`check_axioms`, 3 actions, 3 prizes, horizon 3, {name} utility", seconds, "2 s"
    for n in (3, 4):
        rule = rules.Maximiser(ROOTS.split(",")[-n:])
        questions = arrangement.elicit(rule, 3, n, 1000).questions
        seconds = best_of(lambda rule=rule, n=n: arrangement.elicit(rule, 3, n, 1000))
        yield f"`elicit`, t = 1000, {n} prizes: {questions} questions", seconds, "-"


def inferences(folder: Path) -> Iterator[tuple[str, float, str]]:
    file = folder / "choices.csv"
    for dates, target, memory in [(10**5, "5 s", "300 MB"), (10**6, "50 s", "3,000 MB")]:
        # A child's peak memory starts at its parent's, so the data are made in another process.
        rule = "a.rules.Maximiser([2645751, 2236068, 1414214, 1000000, 0])"
        script = f"import arrangement as a; a.simulate({rule}, 5, 5, {dates}).write({str(file)!r})"
        process([sys.executable, "-c", script])
        run, name = (
            command("infer", file, repeats=2),
            f"`infer`, {dates:,} dates, 5 actions, 5 prizes",
        )
        yield name, run.seconds, target
        yield f"{name}: peak MB", run.megabytes, memory


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        parts = inferences(Path(folder)), checks(Path(folder)), orders(), decision_rules()
        table(["case", "seconds", "target"], (row for part in parts for row in part))

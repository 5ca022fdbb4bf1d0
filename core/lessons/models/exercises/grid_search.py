"""Exercises on neural networks, hyperparameters and grid search."""

from dataclasses import replace

from ....course.exercise import (
    Compute,
    Exercises,
    Explain,
    Goal,
    Judgement,
    Predict,
    Watch,
)
from ....models.estimators import NEIGHBOURS
from ....models.grid_search import GridSettings, Plan
from ....models.network import Network, NetworkSettings, count_parameters
from ....models.optimism import MOST_VALIDATION_ROWS, Flattery, FlatterySettings
from ....models.parameters import DIALS, Inspection, ParameterSettings
from ....models.training import Snapshot
from ....wording import counted, decimal, percent, points_between
from .figures import ACCURACIES


def _judge_small_network(network: Network) -> Judgement:
    score, count = network.fit.held_out_score, network.parameter_count
    now = f"Held-out accuracy is {percent(score)}, with {count} parameters."
    if count > 15:
        return Judgement(False, f"{now} That is too many parameters.")
    if score < 0.88:
        return Judgement(False, f"{now} That accuracy is too low.")
    return Judgement(True, now)


def _best_snapshot(network: Network) -> Snapshot:
    assert network.training is not None
    return min(network.training.snapshots, key=lambda each: each.held_out_loss)


def _judge_stop(network: Network) -> Judgement:
    now, best = network.so_far[-1], _best_snapshot(network)
    loss = f"After {counted(now.step, 'step')}, the held-out loss is {decimal(now.held_out_loss)}."
    if now.held_out_loss < best.held_out_loss + 0.0005:
        return Judgement(True, loss)
    return Judgement(False, f"{loss} It is lower {'earlier' if best.step < now.step else 'later'}.")


def _stop_at_best(network: Network) -> NetworkSettings:
    assert network.training is not None
    place = network.training.snapshots.index(_best_snapshot(network))
    return replace(network.settings, network_snapshot=place + 1)


def _explain_stop(network: Network) -> str:
    assert network.training is not None
    now, end = network.so_far[-1], network.training.snapshots[-1]
    return (
        f"From step {now.step} to step {end.step}, the training loss falls from "
        f"{decimal(now.training_loss)} to {decimal(end.training_loss)}. But the held-out loss "
        f"rises from {decimal(now.held_out_loss)} to {decimal(end.held_out_loss)}, because the "
        "boundary bends around single training points. Ending the training when the held-out "
        "loss stops falling is called early stopping."
    )


NETWORKS: Exercises[NetworkSettings, Network] = (
    Goal(
        id="network-smallest",
        title="Build a small network",
        setup=NetworkSettings(network_neurons=1),
        free=("network_neurons", "network_layers", "network_snapshot"),
        question="Change the network until its held-out accuracy is at least 88%. Use no more than "
        "15 parameters.",
        hint="Each neuron in the first hidden layer adds one straight line. How many straight "
        "lines do you need to surround the inner class?",
        judge=_judge_small_network,
        solve=lambda network: replace(network.settings, network_neurons=3),
        explanation="You need at least three straight lines to surround something, as a triangle "
        "does. Each hidden neuron gives one line, and the output neuron combines the three lines "
        "into one closed boundary.",
    ),
    Compute(
        id="network-count",
        title="Count the parameters",
        setup=NetworkSettings(),
        free=("network_snapshot",),
        question="Imagine a network with 2 features, one hidden layer of 10 neurons, and 1 output "
        "neuron. How many parameters does it have?",
        hint="Count one weight for each line in its diagram. Then add one bias for each hidden "
        "neuron, and one for the output neuron.",
        answer=lambda _: count_parameters((2, 10, 1)),
        from_screen=lambda _: 2 * 10 + 10 + 11,
        tolerance=0,
        slips={
            "That is the number of weights. Add the biases too.": lambda _: 2 * 10 + 10,
            "The output neuron has a bias as well.": lambda _: 2 * 10 + 10 + 10,
            "The features are only inputs, so they have no bias.": lambda _: 2 * 10 + 10 + 13,
            "That is the count for the network on screen, which has fewer neurons.": (
                lambda network: network.parameter_count
            ),
        },
        explanation="There are 2 × 10 weights into the hidden layer, and 10 weights out of it. The "
        "10 hidden neurons and the output neuron each have a bias. That makes 20 + 10 + 11 = "
        f"**{count_parameters((2, 10, 1))}** parameters.",
    ),
    Predict(
        id="network-no-bend",
        title="Remove the activation",
        setup=NetworkSettings(network_layers=2, network_neurons=6),
        then=NetworkSettings(network_layers=2, network_neurons=6, network_activation="None"),
        watch=ACCURACIES,
        look_at="Decision regions",
        question="Without an activation, each neuron passes on its sum unchanged. What boundary "
        "will these 12 hidden neurons draw then?",
        right="They will draw one straight line.",
        wrong={
            "They will draw a ring with corners.": (
                "A corner needs an activation that bends the sum. Look at the decision regions: "
                "the boundary has no bend at all."
            ),
            "They will draw the same ring.": (
                "The network has as many weights as before, but it can now only multiply and add. "
                "Look at the decision regions: the ring is gone."
            ),
            "They will draw six straight lines.": (
                "Each neuron has its own line, but the output neuron adds them up before it "
                "decides. Count the boundaries between the decision regions."
            ),
        },
        hint="Simplify 2 × (3x + y) − (x + 4y). Is the result more complex than 3x + y?",
        claim=lambda before, after: (
            before.fit.held_out_score > 0.8 and after.fit.held_out_score < 0.6
        ),
        explanation=lambda before, after: (
            f"The {after.parameter_count} parameters now act like one weighted sum, as in logistic "
            "regression. So the boundary is straight, and held-out accuracy fell to "
            f"{percent(after.fit.held_out_score)}. Layers help only when there is an activation."
        ),
    ),
    Goal(
        id="network-stop-early",
        title="Stop training at the best time",
        setup=NetworkSettings(network_layers=2, network_neurons=8, network_snapshot=1),
        free=("network_snapshot",),
        look_at="Loss during training",
        question="This larger network has only started its training. Press Play and watch both "
        "losses. Then move the slider to the snapshot with the lowest held-out loss.",
        hint="The solid line is the held-out loss. Move its dot to the lowest point of that line.",
        judge=_judge_stop,
        solve=_stop_at_best,
        explanation=_explain_stop,
    ),
)

_FIVE_VOTERS = ParameterSettings(inspected_estimator=NEIGHBOURS)
_ONE_VOTER = replace(_FIVE_VOTERS, voting_neighbours=1)
# These belong to other estimators, so they are out of sight and change nothing.
_OTHER_DIALS = tuple(dial for kind, (dial, _) in DIALS.items() if kind != NEIGHBOURS)

PARAMETERS: Exercises[ParameterSettings, Inspection] = (
    Predict(
        id="parameters-one-voter",
        title="Change a hyperparameter",
        setup=_FIVE_VOTERS,
        then=_ONE_VOTER,
        free=_OTHER_DIALS,
        watch=ACCURACIES,
        look_at="Decision regions",
        question="Here the 5 nearest training points vote on a point's class. If only the nearest "
        "one votes (`n_neighbors` is 1), what will happen to training accuracy?",
        right="It will become exactly 100%.",
        wrong={
            "It will fall a little.": (
                "That can happen on held-out points. But the training point nearest to a training "
                "point is that point itself. Look at training accuracy."
            ),
            "It will rise, but not to 100%.": (
                "Each training point is nearest to itself, so it gets the vote of its own class. "
                "Look at training accuracy: are any mistakes left?"
            ),
            "It will stay the same.": (
                "The stored points are the same, but other points can no longer outvote a training "
                "point. Look at the new small regions in the chart."
            ),
        },
        hint="Choose any training point. Which of the stored training points is nearest to it?",
        claim=lambda before, after: before.fit.training_score < after.fit.training_score == 1,
        explanation=lambda before, after: (
            "Each training point is its own nearest neighbour, so the model gets all of them "
            f"right. But held-out accuracy went from {percent(before.fit.held_out_score)} to "
            f"{percent(after.fit.held_out_score)}, so the model is no better. Never choose a "
            "hyperparameter by training accuracy."
        ),
    ),
    Explain(
        id="parameters-why-chosen",
        title="Explain why you must choose it",
        setup=_ONE_VOTER,
        free=("voting_neighbours", *_OTHER_DIALS),
        question="Training finds the parameters that fit the training points best. Why would it be "
        "a bad idea to find `n_neighbors` in the same way?",
        hint="Move the slider. Which value has the best training accuracy?",
        claim=lambda result: result.fit.held_out_score < result.fit.training_score == 1,
        explanation="Training accuracy is highest with 1 neighbour, because that model memorises "
        "the training points. So training would choose 1, even when other values do better on new "
        "points. A hyperparameter must be judged on rows that the model did not learn from.",
    ),
)

SEARCHES: Exercises[GridSettings, Plan] = (
    Compute(
        id="grid-fits",
        title="Count the fits in a search",
        setup=GridSettings(),
        free=("grid_cell", "grid_searched"),
        question=lambda plan: (
            f"This search has {len(plan.cells)} cells and {plan.folds} folds. Imagine that you add "
            "a third hyperparameter with 4 values. How many fits does the search need then, "
            "including the winner's final fit?"
        ),
        hint="Every cell is now tried with each of the 4 values, and each of those models is "
        "fitted once for every fold.",
        answer=lambda plan: 4 * plan.validation_fits + 1,
        from_screen=lambda plan: len(plan.cells) * 4 * plan.folds + 1,
        tolerance=0,
        slips={
            "Add the winner's final fit.": lambda plan: 4 * plan.validation_fits,
            "There is still only one winner to fit at the end.": lambda plan: 4 * plan.fits,
            "Each cell is fitted once for every fold.": lambda plan: 4 * len(plan.cells) + 1,
            "Each cell is tried with all 4 values, so multiply the cells by 4. Do not add 4.": (
                lambda plan: (len(plan.cells) + 4) * plan.folds + 1
            ),
        },
        explanation=lambda plan: (
            f"There are {len(plan.cells)} × 4 combinations, and each is fitted {plan.folds} times. "
            f"With the winner's final fit, that makes **{4 * plan.validation_fits + 1}** fits. "
            "Each new hyperparameter multiplies the work, so people keep their grids small."
        ),
    ),
)

FLATTERY: Exercises[FlatterySettings, Flattery] = (
    Predict(
        id="flattery-more-rows",
        title="Use more validation rows",
        setup=FlatterySettings(),
        then=FlatterySettings(validation_rows=MOST_VALIDATION_ROWS),
        watch=(
            Watch("Average validation accuracy", lambda result: percent(result.mean_validation)),
            Watch("Average test accuracy", lambda result: percent(result.mean_test)),
        ),
        look_at="average accuracy",
        question=f"Each search has {FlatterySettings.validation_rows} validation rows. If it gets "
        f"{MOST_VALIDATION_ROWS}, what will happen to the winners' average validation accuracy?",
        right="It will fall towards the test accuracy.",
        wrong={
            "It will rise, because there is more data.": (
                "The models learn from the same training rows as before. The extra rows only "
                "measure them more exactly. Compare the dashed line with the faint “Before” line."
            ),
            "It will stay where it is now.": (
                "That would be true if no winner were chosen. But luck helps a candidate to win, "
                "and more rows leave less room for luck. Look at how the dashed line moved."
            ),
            "It will fall below the test accuracy.": (
                "Choosing the highest score favours lucky candidates, however many rows there are. "
                "At the right of the chart, the dashed line is still above the solid line."
            ),
        },
        hint="Is it easier to be lucky on a few rows, or on many rows?",
        claim=lambda before, after: (
            after.mean_validation < before.mean_validation - 0.01
            and 0 < after.mean_gap < before.mean_gap
        ),
        explanation=lambda before, after: (
            f"Average validation accuracy fell from {percent(before.mean_validation)} to "
            f"{percent(after.mean_validation)}, closer to the test accuracy of "
            f"{percent(after.mean_test)}. A candidate can be very lucky on a few rows, but not on "
            "many. So a larger validation set gives a less optimistic score."
        ),
    ),
    Explain(
        id="flattery-report",
        title="Explain which score to report",
        setup=FlatterySettings(),
        question="A colleague says: “No model was trained on the validation rows, so I can "
        "report the winner's validation score.” What do you answer?",
        hint="The validation rows were not used for training. What were they used for?",
        claim=lambda result: result.beyond_chance,
        explanation=lambda result: (
            "The validation rows chose the winner, so they helped to make the final model. Here "
            f"their score is {points_between(result.mean_validation, result.mean_test)} too high "
            "on average. Report the score on a test set that was not used for any choice."
        ),
    ),
)

"""Exercises and quiz questions on neural networks."""

from dataclasses import replace

from ....course.exercise import Compute, Exercises, Goal, Judgement, Predict
from ....wording import counted, decimal, percent
from ..words import HELD_OUT, REGIONS
from .experiment import Network, NetworkSettings
from .training import Snapshot
from .words import DIAGRAM, LOSSES, PARAMETERS


def _judge_small_network(network: Network) -> Judgement:
    score, count = network.fit.held_out_score, network.parameter_count
    now = f"Held-out accuracy is {percent(score)}, with {count} parameters."
    if count > 15:
        return Judgement(False, f"{now} That is too many parameters.")
    if score < 0.88:
        return Judgement(False, f"{now} That accuracy is too low.")
    return Judgement(True, now)


def _best_snapshot(network: Network) -> Snapshot:
    return min(network.training.snapshots, key=lambda each: each.held_out_loss)


def _judge_stop(network: Network) -> Judgement:
    now, best = network.so_far[-1], _best_snapshot(network)
    loss = f"After {counted(now.step, 'step')}, the held-out loss is {decimal(now.held_out_loss)}."
    if now.held_out_loss < best.held_out_loss + 0.0005:
        return Judgement(True, loss)
    return Judgement(False, f"{loss} It is lower {'earlier' if best.step < now.step else 'later'}.")


def _stop_at_best(network: Network) -> NetworkSettings:
    place = network.training.snapshots.index(_best_snapshot(network))
    return replace(network.settings, network_snapshot=place + 1)


def _explain_stop(network: Network) -> str:
    now, end = network.so_far[-1], network.training.snapshots[-1]
    return (
        f"After step {now.step}, the network only gets better on its training points. Ending the "
        "training when the held-out loss stops falling is called early stopping.\n\nBy step "
        f"{end.step}, the training loss falls to {decimal(end.training_loss)}, but the held-out "
        f"loss rises to {decimal(end.held_out_loss)}. The boundary bends around single training "
        "points, which causes a few more mistakes. Most of the rise comes from the network "
        "becoming very sure of its wrong answers."
    )


NETWORKS: Exercises[NetworkSettings, Network] = (
    Goal(
        id="network-smallest",
        title="Build a small network",
        setup=NetworkSettings(network_neurons=1),
        shows=(REGIONS, "network_neurons", HELD_OUT.label, PARAMETERS.label),
        question="**Add neurons**, and watch the boundary bend. Reach a held-out accuracy of at "
        "least 88%, with no more than 15 parameters.",
        hint="Each neuron in the first hidden layer adds one straight line. How many straight "
        "lines do you need to surround the inner class?",
        judge=_judge_small_network,
        solve=lambda network: replace(network.settings, network_neurons=3),
        explanation="You need at least three straight lines to surround something, as a triangle "
        "does.\n\nEach hidden neuron gives one line, and the output neuron combines the three "
        "lines into one closed boundary.",
    ),
    Compute(
        id="network-count",
        title="Count the parameters",
        setup=NetworkSettings(),
        shows=(DIAGRAM, PARAMETERS.label),
        question="Imagine a network with 2 features, one hidden layer of 10 neurons, and 1 output "
        "neuron. How many parameters does it have?",
        hint="Count one weight for each line in its diagram. Then add one bias for each hidden "
        "neuron, and one for the output neuron.",
        answer=lambda _: 41,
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
        explanation="It has 30 weights and 11 biases, which makes **41** parameters.\n\nThere are "
        "2 × 10 weights into the hidden layer, and 10 weights out of it. The 10 hidden neurons and "
        "the output neuron each have a bias.",
    ),
    Predict(
        id="network-no-bend",
        title="Remove the activation",
        setup=NetworkSettings(network_layers=2, network_neurons=6),
        then=NetworkSettings(network_layers=2, network_neurons=6, network_activation="None"),
        shows=(REGIONS,),
        watch=(HELD_OUT,),
        question="Two hidden layers of six neurons drew this boundary. Without an activation, each "
        "neuron passes on its sum unchanged. What will they draw then?",
        right="They will draw one straight line.",
        wrong={
            "They will draw a ring with corners.": (
                "A corner needs an activation that bends the sum. Without one, "
                "the boundary has no bend at all."
            ),
            "They will draw the same ring.": (
                "The network has as many weights as before, but it can now only multiply and add. "
                "The ring is gone."
            ),
            "They will draw six straight lines.": (
                "Each neuron has its own line, but the output neuron adds them up before it "
                "decides. Count the boundaries in the chart."
            ),
        },
        hint="Simplify 2 × (3x + y) − (x + 4y). Is the result more complex than 3x + y?",
        claim=lambda before, after: (
            before.fit.held_out_score > 0.8 and after.fit.held_out_score < 0.6
        ),
        explanation=lambda before, after: (
            f"The {after.parameter_count} parameters now act like one weighted sum, as in logistic "
            "regression. So the boundary is straight. Layers help only when there is an activation."
        ),
    ),
    Goal(
        id="network-stop-early",
        title="Stop training at the best time",
        setup=NetworkSettings(network_layers=2, network_neurons=8, network_snapshot=1),
        shows=(LOSSES, "network_snapshot"),
        question="This larger network has only started its training. Press Play, and watch both "
        "losses. Then **move the slider** to the snapshot with the lowest held-out loss.",
        hint="The solid line is the held-out loss. Move its dot to the lowest point of that line.",
        judge=_judge_stop,
        solve=_stop_at_best,
        explanation=_explain_stop,
    ),
)

// Equilibria, small and steady motions, and the graphs and sweeps that are made of them.

#include "core/experiment/pinning.h"
#include "core/experiment/results.h"
#include "core/experiment/sweep.h"
#include "core/experiment_files/experiment_writer.h"
#include "core/support/text.h"
#include "core/theory/linear_model.h"
#include "core/theory/theory.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;
using std::numbers::pi;

namespace {

constexpr double g = 9.81;

const std::string polarOrbit =
    "[parameters]\nw = 1.2\n[coordinates]\nr = { value = 1, unit = 'm' }\nphi = { value = 0, rate = 'w', unit = 'rad' "
    "}\n"
    "[particles]\np = { mass = 1, at = ['r*cos(phi)', 'r*sin(phi)', 0] }\n[energy]\npotential = '-1/r'";

Theory theoryOf(const Experiment& experiment) {
    return {experiment.recipes().front(), experiment.duration};
}

/// How far the nearest eigenvalue about the start is from this one.
double missOf(const std::string& model, std::complex<double> wanted, const Settings& settings = {}) {
    const std::vector<std::complex<double>> values = theoryOf(experimentOf(model, settings)).eigenvalues.value();
    return std::abs(std::ranges::min(values, {}, [&](auto value) { return std::abs(value - wanted); }) - wanted);
}

Study studyOf(Experiment experiment, const Graph& graph) {
    experiment.graphs = {graph};
    return *Results({experiment, 0, experiment.duration}).studyFor(graph);
}

Census censusOf(Experiment experiment, const std::string& axis, const std::string& measure) {
    experiment.sweep = {{SweepAxis::parse(axis)}, measure};
    return Sweep(experiment).census(0);
}

} // namespace

class EquilibriaTest : public QObject {
    Q_OBJECT

private slots:
    void theHoopHasFour() {
        const Theory theory = theoryOf(experimentOf("theory/hoop.toml"));
        const std::vector<Equilibrium>& list = theory.equilibria.list;
        QCOMPARE(list.size(), 4);
        QCOMPARE(std::ranges::count_if(list, &Equilibrium::isStable), 2);
        VERIFY_NEAR(list[0].modes[0].frequency, std::sqrt(25 - g * g / 25), 1e-9);
        VERIFY_NEAR(list[2].modes[0].growth, std::sqrt(25 - g), 1e-9);
        VERIFY_NEAR(list[3].modes[0].growth, std::sqrt(25 + g), 1e-9);
        QVERIFY(!theory.eigenvalues);
    }

    void theSameHoopAsConstraintsHasThemInItsTurningFrame() {
        const Equilibria found = theoryOf(experimentOf("rotating-hoop", {{"Omega", "5"}})).equilibria;
        VERIFY_NEAR(found.turning, 5, 1e-9);
        VERIFY_NEAR(found.list.at(0).modes[0].frequency, std::sqrt(25 - g * g / 25), 1e-8);
    }

    void aFamilyCountsOnceAndHasAFreeMode() {
        const std::vector<Equilibrium> list = theoryOf(experimentOf("theory/cart.toml")).equilibria.list;
        QCOMPARE(list.size(), 2);
        QVERIFY(list[0].isStable && list[0].isContinuum);
        QCOMPARE(list[0].modes[0].frequency, 0);
        VERIFY_NEAR(list[0].modes[1].frequency, std::sqrt(1.5 * g / 0.8), 1e-9);
    }

    void aStartInAModeStaysInIt() {
        Experiment experiment = experimentOf("theory/coupled-pendulums.toml");
        const Theory theory = theoryOf(experiment);
        const Equilibrium& rest = theory.equilibria.list.at(0);
        VERIFY_NEAR(rest.modes[0].frequency, std::sqrt(g), 1e-9);
        VERIFY_NEAR(rest.modes[1].frequency, std::sqrt(g + 4), 1e-9);
        experiment.startWith(startValuesOf(theory.trace.equations(), startAt(theory.trace, rest, 1)));
        const Study study = studyOf(experiment, {.kind = Graph::Kind::Modes});
        QVERIFY(study.curves.at(1).values.back() > 1e-3);
        VERIFY_NEAR(study.curves[0].values.back(), 0, 1e-12);
    }

    void steadyMotionsHaveTheirEigenvalues() {
        // Meijaard, Papadopoulos, Ruina and Schwab, Proc. R. Soc. A 463 (2007) 1955.
        VERIFY_NEAR(missOf("theory/bicycle.toml", {-0.77534188219585, 4.46486771378823}), 0, 1e-7);
        VERIFY_NEAR(missOf("theory/bicycle.toml", -0.32286642900409), 0, 1e-7);
        VERIFY_NEAR(missOf("theory/bicycle.toml", -14.0783896927982), 0, 1e-7);
        const std::string coin = "gravity = 9.81\n[bodies]\nfloor = { shape = 'plane' }\n"
                                 "coin = { shape = 'disk', radius = 0.3, mass = 1, axis = [0, 1, 0], position = [0, 0, "
                                 "0.3], velocity = [2, 0, 0] }\n"
                                 "[contacts]\ntouch = { between = ['coin', 'floor'], friction = 'rough' }";
        VERIFY_NEAR(missOf(coin, {0, std::sqrt((12 * 4 / 0.09 - 4 * g / 0.3) / 5)}), 0, 1e-7);
        const std::string top =
            "gravity = 9.81\n[bodies.top]\nmass = 0.5\ninertia = [0.002, 0.002, 0.003]\nposition = [0, 0, 0.1]\n"
            "spin = [0, 0, 60]\n[joints.tip]\nkind = 'ball'\nbetween = ['top']\nat = [0, 0, 0]";
        for (const double sign : {-1, 1})
            VERIFY_NEAR(missOf(top, {0, (0.18 + sign * std::sqrt(0.18 * 0.18 - 4 * 0.007 * 0.05 * g)) / 0.014}), 0,
                        1e-7);
    }

    void aCreepingStartHasTheSameEigenvalues() {
        Experiment cart = experimentOf("theory/cart.toml");
        cart.start = {{"theta", "0"}, {"X_dot", "1e-9"}};
        const std::vector<std::complex<double>> values = theoryOf(cart).eigenvalues.value();
        VERIFY_NEAR(std::ranges::max(values, {}, [](auto value) { return value.imag(); }).imag(),
                    std::sqrt(1.5 * g / 0.8), 1e-7);
    }

    void theBicycleIsStableBetweenItsTwoSpeeds() {
        const Experiment bicycle = experimentOf("theory/bicycle.toml");
        for (const auto& [speed, isStable] :
             {std::pair("4.292", false), {"4.293", true}, {"6.024", true}, {"6.025", false}})
            QCOMPARE(censusOf(bicycle, std::string("v=") + speed + ":7:2", "eigenvalues:real").entries.at(0).isStable,
                     isStable);
    }

    void aSweepKeepsEachEquilibriumOrEachValueAtAnEvent() {
        const Census fork = censusOf(experimentOf("theory/hoop.toml"), "Omega=4:5:2", "equilibria:theta");
        QCOMPARE(fork.entries.size(), 4);
        VERIFY_NEAR(fork.entries[0].value, -std::acos(g / 16), 1e-9);
        QVERIFY(fork.entries[0].isStable && !fork.entries[1].isStable);
        const Census flashes =
            censusOf(experimentOf(onALine("value = 'a'",
                                          "potential = 'x^2/2'\n[parameters]\na = 1\n[events]\nflash = { every = 3 }")),
                     "a=2:3:2", "each:x at flash after 4");
        QCOMPARE(flashes.entries.size(), 2);
        VERIFY_NEAR(flashes.entries[1].value, 2 * std::cos(9), 1e-10);
    }

    void theLinearModelIsHarmonicAtAnyAmplitude() {
        Experiment experiment = experimentOf("pendulum", {{"theta0", "2"}, {"length", "2.5"}, {"g", "10"}});
        const Experiment before = experiment;
        showLinearRun(experiment, true);
        VERIFY_NEAR(Run(experiment.recipes().at(1)).value("theta", 1.1), 2 * std::cos(2.2), 1e-6);
        showLinearRun(experiment, false);
        QVERIFY(experiment == before);
    }

    void aStartIsFoundOnTheConstraints() {
        Experiment experiment = experimentOf("pendulum", {{"length", "2"}});
        experiment.start = {{"theta", "150deg"}, {"theta_dot", "-1"}};
        Run run(experiment.recipes().front());
        VERIFY_NEAR(run.value("x", 0), 1, 1e-10);
        VERIFY_NEAR(run.value("speed", 0), 2, 1e-10);
        experiment.start = {{"x", "3"}};
        QVERIFY(complaintOf([&] { *experiment.recipes().front().start; }) != "(no complaint)");
        experiment.start = {{"tension", "3"}};
        VERIFY_CONTAINS(complaintOf([&] { experiment.recipes(); }), "tension");
    }

    void keplersEffectivePotentialHasItsBarrier() {
        const Study study = studyOf(experimentOf("theory/kepler.toml"), {.kind = Graph::Kind::Potential});
        QCOMPARE(study.problem.text().c_str(), "");
        const Interval& shown = study.backdrop->ranges[1];
        for (const auto& [r, value] : study.backdrop->orbits.at(0))
            if (const double exact = 1.5 * 1.3 * 1.3 / (2 * r * r) - 2 / r; exact < shown.high)
                VERIFY_NEAR(value, exact, shown.size() / 1000); // within a pixel
        VERIFY_NEAR(study.curves.at(1).values.back(), 1.5 * 1.3 * 1.3 / 2 - 2, 1e-9);
        QVERIFY(
            !studyOf(experimentOf("theory/double-pendulum.toml"), {.kind = Graph::Kind::Potential}).problem.empty());
    }

    void aNarrowBarrierIsNotLeaptOver() {
        for (const double rate : {1.2, 1.5}) { // an ellipse and a hyperbola
            const Study study =
                studyOf(experimentOf(polarOrbit, {{"w", exactText(rate)}}), {.kind = Graph::Kind::Potential});
            QVERIFY(study.backdrop->ranges[0].low > 0 && study.backdrop->ranges[1].high < 3);
            for (const auto& [r, value] : study.backdrop->orbits.at(0))
                if (const double exact = rate * rate / (2 * r * r) - 1 / r; exact < study.backdrop->ranges[1].high)
                    VERIFY_NEAR(value, exact, study.backdrop->ranges[1].size() / 1000);
        }
    }

    void aCyclicCoordinateIsNoAxis() {
        Experiment cart = experimentOf("theory/cart.toml");
        const Theory theory = theoryOf(cart);
        QCOMPARE(phasePlaneOf(theory.trace, theory.conserved).first, "theta");
        cart.start = {{"theta", "0"}, {"X_dot", "0"}};
        QCOMPARE(studyOf(cart, {.kind = Graph::Kind::Potential}).across.value().quantity.name, "theta");
    }

    void theOrbitsOfAPortraitShareTheirAngularMomentum() {
        Experiment experiment = experimentOf(polarOrbit);
        const Study study = studyOf(experiment, {.y = {"r_dot"}, .x = "r", .hasOrbits = true});
        QVERIFY(study.backdrop->orbits.size() > 5);
        for (const std::vector<Portrait::Point>& orbit : study.backdrop->orbits) {
            Interval energies;
            for (const auto& [r, rate] : orbit)
                energies.include(rate * rate / 2 + 0.72 / (r * r) - 1 / r);
            VERIFY_NEAR(energies.size(), 0, 1e-8);
        }
        experiment.startWith(startInPortrait(experiment.recipes().front(), 10, {{"r", 2}, {"r_dot", 0.1}}));
        VERIFY_NEAR(Run(experiment.recipes().front()).value("phi_dot", 0), 0.3, 1e-10);
    }

    void anOverdampedOscillatorHasBothItsEigenvalues() {
        const Census census =
            censusOf(experimentOf(onALine("value = 1, drag = '-b*x_dot'", "potential = '2*x^2'\n[parameters]\nb = 1")),
                     "b=5:6:2", "eigenvalues:real");
        QCOMPARE(census.entries.size(), 2);
        VERIFY_NEAR(census.entries[0].value, -4, 1e-8);
        VERIFY_NEAR(census.entries[1].value, -1, 1e-8);
    }

    void eachOrbitOfAPortraitKeepsItsEnergy() {
        const Study study = studyOf(experimentOf("pendulum", {{"length", "1"}, {"g", "10"}}),
                                    {.y = {"theta_dot"}, .x = "theta", .wraps = true, .hasOrbits = true});
        const Portrait& portrait = *study.backdrop;
        QVERIFY(portrait.orbits.size() > 10);
        VERIFY_NEAR(portrait.stable.at(0).x, 0, 1e-9);
        VERIFY_NEAR(std::abs(portrait.unstable.at(0).x), pi, 1e-9);
        for (const std::vector<Portrait::Point>& orbit : portrait.orbits) {
            Interval energies;
            for (const auto& [angle, rate] : orbit)
                energies.include(rate * rate / 2 - 10 * std::cos(angle));
            VERIFY_NEAR(energies.size(), 0, 0.05); // a point at an edge is interpolated
        }
    }

    void aFileKeepsAllOfThis() {
        const Experiment experiment = experimentOf("theory_format_1.toml");
        QCOMPARE(experiment.start.at("theta"), "150deg");
        QCOMPARE(experiment.view.observer, "bob");
        QVERIFY(linearRunOf(experiment) && experiment.sweep.wraps);
        QVERIFY(experiment.graphs.at(0).hasOrbits && experiment.graphs[0].wraps &&
                experiment.graphs.at(1).kind == Graph::Kind::Potential);
        QCOMPARE(experiment.graphs.at(2).unit, "J");
        QVERIFY(readExperiment(writeExperiment(experiment), "again.toml") == experiment);
    }
};

QTEST_GUILESS_MAIN(EquilibriaTest)
#include "equilibria_test.moc"

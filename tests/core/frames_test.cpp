// The frames and the events of model files.

#include "constraint_lab/simulation.h"
#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;
using std::numbers::pi;

namespace {

const std::string twoPucks = "[particles]\na = { mass = 1, position = [0, 0, 0], velocity = [3, 0, 0] }\n"
                             "b = { mass = 2, position = [1, 1, 0] }\n";

/// x = cos t.
std::string oscillator(const std::string& events) {
    return onALine("value = 1", "potential = 'x^2/2'\n[events]\n" + events);
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelCanBeSeenFromEachOfItsFrames() {
        for (const auto& model : builtInModels()) {
            Experiment experiment = presetsOf(*model).front().experiment;
            const std::vector<Frame> frames = experiment.recipes().front().equations->system().frames();
            QVERIFY2(!frames.empty(), model->description().name.c_str());
            for (const Frame& frame : frames) {
                experiment.view.observer = frame.name;
                QCOMPARE(complaintOf([&] { experiment.recipes(); }), "(no complaint)");
            }
        }
    }

    void theTermsAddUpToTheAccelerationInTheFrame() {
        Run run = runOf("gravity = 10\n[particles.p]\nmass = 2\nposition = [1, 2, 3]\nvelocity = [1, -1, 2]\n"
                        "[frames.f]\nat = ['sin(t)', 't^2', 0]\nturns = [['z', 't^2'], ['x', 'sin(t)']]\n");
        constexpr double step = 1e-5;
        for (const std::string axis : {"x", "y", "z"}) {
            const auto rateOf = [&](const std::string& name) {
                return (run.value(name, 1 + step) - run.value(name, 1 - step)) / (2 * step);
            };
            VERIFY_NEAR(run.value("f.p." + axis + "_dot", 1), rateOf("f.p." + axis), 1e-7);
            VERIFY_NEAR(run.value("f.p." + axis + "_ddot", 1), rateOf("f.p." + axis + "_dot"), 1e-7);
        }
    }

    void theChartHasTheTermsOfItsOwnFrame() {
        Run run(experimentOf("chart").recipes({"chart.particle.x"}).front());
        VERIFY_NEAR(run.value("chart.particle.x", 1.3), run.value("chart_x", 1.3), 1e-12);
        VERIFY_NEAR(run.value("chart.particle.y_ddot", 1.3), run.value("chart_ay", 1.3), 1e-11);
    }

    void aBodyIsAFrameOnceItIsNamed() {
        QVERIFY(indexOfName(runOf(twoPucks).equations().channels(), "b.a.x") < 0);
        Simulation pucks = Simulation::fromText("format = 1\n" + twoPucks, "pucks.toml");
        VERIFY_NEAR(pucks.value("b.a.x", 2), 5, 1e-12);
        VERIFY_NEAR(pucks.value("centre_of_mass.b.x_dot", 2), -1, 1e-12);
        VERIFY_NEAR(pucks.measure("max:a.b.y", 2), 1, 1e-12);
        VERIFY_NEAR(runOf(twoPucks + "[channels]\napart = 'b.a.x'\n").value("apart", 1), 2, 1e-12);
        QVERIFY(experimentOf(twoPucks + "[[graphs]]\ny = 'b.a.x'\n").graphs.size() == 1);
    }

    void aConditionHappensEachTimeThatItBecomesTrue() {
        Run run = runOf(oscillator("right = 'x > 0'\nback = 'x_dot >= 0'\n"));
        const auto events = eventsOf(run, 12);
        QCOMPARE(events.size(), 4U);
        for (std::size_t i = 0; i < events.size(); ++i) {
            QCOMPARE(events[i].first, i % 2 == 0 ? "back" : "right");
            VERIFY_NEAR(events[i].second, pi + pi / 2 * (i % 2) + 2 * pi * (i >= 2), 1e-12);
        }
    }

    void aConditionMayHaveKinksAndAnySize() {
        Run kinked = runOf(oscillator("near = 'abs(x) < 0.5'\n"));
        const auto events = eventsOf(kinked, 5);
        QCOMPARE(events.size(), 2U);
        VERIFY_NEAR(events[1].second, 4 * pi / 3, 1e-12);
        Run tiny = runOf(onALine("value = 1e-15", "potential = 'x^2/2'\n[events]\nleft = 'x < 0'\n"));
        QCOMPARE(eventsOf(tiny, 5).size(), 1U);
        VERIFY_NEAR(eventsOf(tiny, 5).front().second, pi / 2, 1e-12);
    }

    void aClockNeverCountsATickTwice() {
        Run run = runOf(oscillator("tick = { every = 0.1 }\n"));
        const auto events = eventsOf(run, 2000.05);
        QCOMPARE(events.size(), 20000U);
        VERIFY_NEAR(events.back().second, 2000, 1e-9);
    }

    void anEventCanStopTheRun() {
        Run run = runOf(oscillator("end = { when = 'x < -0.5', stop = true }\n"));
        VERIFY_NEAR(run.ending(10).value_or(Ending()).time, 2 * pi / 3, 1e-12);
        VERIFY_RUNS(run, 10);
    }

    void mistakesAreNamed() {
        const auto complaint = [](const std::string& text) { return complaintOf([&] { runOf(text); }); };
        VERIFY_CONTAINS(complaint(oscillator("a = 'x = 0'\n")), "with > or <");
        VERIFY_CONTAINS(complaint(oscillator("a = '1 > 0'\n")), "never happens");
        VERIFY_CONTAINS(complaint(oscillator("a = { every = 0 }\n")), "greater than 0");
        VERIFY_CONTAINS(complaint(oscillator("a = { stop = true }\n")), "either 'when'");
        VERIFY_CONTAINS(complaint(oscillator("a = 'x_ddot > 0'\n")), "only known once the motion is solved");
        VERIFY_CONTAINS(complaint(twoPucks + "[frames.a]\n"), "already in use");
    }
};

QTEST_APPLESS_MAIN(FramesTest)
#include "frames_test.moc"

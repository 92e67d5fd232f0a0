// The engine's events, on systems small enough to solve by hand.

#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "tests/support.h"

using namespace clab;
using namespace clab::testing;

namespace {

Run runOf(System system) {
    return Run({std::make_shared<const Equations>(std::move(system))});
}

/// A unit mass under a gravity of 10.
Particle thrown(System& system, const Vector& position, const Vector& velocity) {
    Particle particle = system.particle("particle", 1, position, velocity);
    system.addPotential(10 * particle.position.z);
    system.channels().add({.symbol = "#"}, particle.position);
    system.channels().add({.name = "v", .symbol = "#"}, particle.velocity);
    return particle;
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void aTouchWithinOneStepIsFound_data() {
        QTest::addColumn<double>("speed");
        for (int i = 0; i < 16; ++i)
            QTest::addRow("%d", i) << 3 + 0.037 * i;
    }

    /// The top of the flight passes the ceiling by a nanometre, for 28 µs.
    void aTouchWithinOneStepIsFound() {
        QFETCH(double, speed);
        System system;
        const Particle ball = thrown(system, {}, {0, 0, speed});
        system.constrain(
            "ceiling",
            OneSided{.gap = speed * speed / 20 - 1e-9 - ball.position.z, .restitution = 1, .impactEvent = "hit"});
        Run run = runOf(system);
        const auto events = eventsOf(run, 1);
        QCOMPARE(events.size(), 1U);
        VERIFY_NEAR(events[0].second, speed / 10 - std::sqrt(2e-10), 1e-9);
    }

    void reboundsComeToRestAtTheirLimit() {
        System system;
        const Particle ball = thrown(system, {0, 0, 5}, {1, 0, 0});
        const Reaction floor =
            system.constrain("floor", OneSided{.gap = ball.position.z, .restitution = 0.8, .impactEvent = "hit"});
        system.channel({.name = "lambda", .formula = floor.multiplier});
        Run run = runOf(system);
        VERIFY_NEAR(eventsOf(run, 12).back().second, 9, 1e-4); // 1 + 2(e + e² + …)
        VERIFY_NEAR(run.value("lambda", 12), 10, 1e-12);
        VERIFY_NEAR(run.value("dissipated", 12), 50, 1e-9);
        VERIFY_NEAR(run.value("vx", 12), 1, 1e-12);
    }

    void aMovingWallDoesWorkInAnImpact() {
        System system;
        const Particle ball = thrown(system, {1, 0, 0}, {});
        system.constrain(
            "bat", OneSided{.gap = ball.position.x - 2 * system.time(), .restitution = 0.5, .impactEvent = "hit"});
        Run run = runOf(system);
        VERIFY_NEAR(run.value("vx", 1), 3, 1e-12);
        VERIFY_NEAR(run.value("reaction_work", 1), 6, 1e-12);
        VERIFY_NEAR(run.value("dissipated", 1), 1.5, 1e-12);
    }

    void impulsesOnlyPush() {
        // Sliding along a floor into a ramp: the floor would have to pull to keep it down.
        System system;
        const Vector at = thrown(system, {}, {2, 0, 0}).position;
        system.constrain("floor", OneSided{.gap = at.z, .releaseEvent = "leaves"});
        system.constrain("ramp", OneSided{.gap = at.z - (at.x - 1), .impactEvent = "hit"});
        Run run = runOf(system);
        const auto events = eventsOf(run, 0.6);
        QCOMPARE(events.size(), 2U);
        QCOMPARE(events[0].first, "leaves");
        VERIFY_NEAR(run.value("vz", events[1].second), 1, 1e-12);
    }

    void aHiddenMovingConstraintIsBooked() {
        System system;
        const Coordinate r = system.coordinate("r", 1, 0);
        system.addKinetic((square(r.rate) + 9 * square(r.value)) / 2);
        Run run = runOf(system);
        VERIFY_NEAR(run.value("reaction_power", 0.4), 147.58818876925463, 1e-9);
        VERIFY_NEAR(run.value("reaction_work", 0.4), 20.506262251344793, 1e-9);
    }

    void aSingularityEndsTheRunAndKeepsThePast() {
        // A bead on a ring that shrinks to a point at t = 1.
        System system;
        const Vector at = thrown(system, {1, 0, 0}, {-0.5, 0, 0}).position;
        system.constrain("ring", square(at.x) + square(at.y) - (1 - system.time()));
        Run run = runOf(system);
        const std::optional<Ending> ending = run.ending(2);
        QVERIFY(ending && !ending->failure.empty());
        VERIFY_NEAR(ending->time, 1, 1e-3);
        VERIFY_NEAR(run.value("x", 0.75), 0.5, 1e-12);
    }

    void aStartOffTheConstraintIsRefused() {
        System system;
        system.constrain("level", thrown(system, {0, 0, 0.2}, {}).position.z);
        VERIFY_CONTAINS(complaintOf([&] { runOf(system); }), "violates 'level' by 0.2 m");
    }

    void atAnEventChannelsShowTheStateAfterIt() {
        Run run = testing::runOf("disk", {{"force", "0"}, {"v0", "6"}});
        const double grips = eventsOf(run, 1).at(0).second;
        const std::size_t friction = run.equations().channelIndex("friction");
        VERIFY_NEAR(run.at(grips).channels[friction], 0, 1e-12);
        VERIFY_NEAR(run.before(grips).channels[friction], -4, 1e-12);
    }

    void slipReversesWhereItCannotGrip() {
        Run run = testing::runOf("disk", {{"force", "18"}, {"spin0", "6"}});
        const auto events = eventsOf(run, 2);
        QCOMPARE(events.size(), 1U);
        QCOMPARE(events[0].first, "slip_reverses");
        VERIFY_NEAR(events[0].second, 0.2, 1e-12); // the slip rises at 18 + 3·4
        VERIFY_NEAR(run.value("friction", 1), -4, 1e-12);
    }

    void aStringThatJustStaysTautHasNoEvent_data() {
        QTest::addColumn<QString>("rate");
        QTest::newRow("up to the horizontal") << "sqrt(2*g/length)";
        QTest::newRow("over the top") << "sqrt(5*g/length)";
    }

    void aStringThatJustStaysTautHasNoEvent() {
        QFETCH(QString, rate);
        Run run = testing::runOf("pendulum", {{"link", "string"}, {"theta0", "0"}, {"theta_dot0", rate.toStdString()}});
        QCOMPARE(eventsOf(run, 10).size(), 0U);
    }

    void onlyParametersThatMoveNothingMayChange() {
        for (const auto& [name, reason] : std::map<std::string, QString>{{"length", "constraint"},
                                                                         {"mass", "kinetic energy"},
                                                                         {"theta0", "starting value"},
                                                                         {"link", "choice"}}) {
            Experiment experiment = experimentOf("pendulum");
            experiment.change(1, name, "1");
            VERIFY_CONTAINS(complaintOf([&] { experiment.recipes(); }), reason);
        }
    }
};

QTEST_APPLESS_MAIN(EventsTest)
#include "events_test.moc"

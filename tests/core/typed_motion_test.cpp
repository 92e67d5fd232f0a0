// What the engine must get right for formulas that no built-in model has.

#include "core/csv/csv.h"
#include "core/mechanics/equations.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;

namespace {

constexpr double pi = std::numbers::pi;

std::string chainOf(int count) {
    std::string particles = "[particles]\n";
    std::string heights = "0";
    std::string links = "[constraints]\n";
    for (int i = 1; i <= count; ++i) {
        const QString own = QString("p%1").arg(i);
        const QString rule =
            i == 1 ? "p1.x^2 + p1.y^2 + p1.z^2"
                   : QString("(%1.x - p%2.x)^2 + (%1.y - p%2.y)^2 + (%1.z - p%2.z)^2").arg(own).arg(i - 1);
        particles += QString("%1 = { mass = 1, position = [%2, 0, 0], velocity = [0, %3, 0] }\n")
                         .arg(own)
                         .arg(i / 8.0)
                         .arg(i % 3)
                         .toStdString();
        heights += QString(" + %1.z").arg(own).toStdString();
        links += QString("link%1 = '%2 = 1/64'\n").arg(i).arg(rule).toStdString();
    }
    return particles + "[energy]\npotential = '10*(" + heights + ")'\n" + links;
}

} // namespace

class TypedMotionTest : public QObject {
    Q_OBJECT

private slots:
    void everyFunctionHasTheRightSeries_data() {
        QTest::addColumn<QString>("function");
        for (const char* f : {"sin(3*t)", "cos(t^2)", "tan(t/2)", "asin(t/3)", "acos(t/3)", "atan(4*t)",
                              "atan2(1 + t^2, cos(2*t))", "sinh(t)", "cosh(t)", "tanh(3*t)", "exp(-t^2)", "log(1 + t)",
                              "sqrt(1 + t)", "(1 + t)^2.5", "2^t", "(1 + t)^t", "t^7", "(2 + t)^-3"})
            QTest::newRow(f) << f;
    }

    /// A particle is driven along f, and a free one gets the same force. Only the series keeps them together.
    void everyFunctionHasTheRightSeries() {
        QFETCH(QString, function);
        const std::string f = function.toStdString();
        Run run = runOf("[definitions]\nf = '" + f +
                        "'\n[points]\nq = ['f', 0, 0]\n[coordinates]\nx = { value = 'f', rate = 'q.x_dot' }\n"
                        "[energy]\nkinetic = '(x_dot - q.x_dot)^2/2'\n[channels]\ngap = 'x - f'");
        VERIFY_NEAR(run.value("gap", 2), 0, 1e-11);
    }

    void aFastForceOfTimeAloneIsFollowed() {
        VERIFY_NEAR(runOf(onALine("value = 0, force = 'cos(500*t)'")).value("x_dot", 3), std::sin(1500) / 500, 1e-13);
    }

    void aBriefPulseIsNotSteppedOver() {
        VERIFY_NEAR(runOf(onALine("value = 0, force = 'exp(-((t - 3.3)/0.001)^2)'")).value("x_dot", 5),
                    0.001 * std::sqrt(pi), 1e-13);
    }

    void aSteepTanhIsNotSteppedOver() {
        VERIFY_NEAR(runOf(onALine("value = 0, rate = 2, drag = '-tanh(x_dot/0.001)'")).value("x", 4), 2, 1e-6);
    }

    void aForceThatJumpsIsFollowedExactly() {
        Run run = runOf(onALine("value = 2", "potential = 'abs(x)'")); // the period is 8 s
        VERIFY_NEAR(run.value("x", 81), 1.5, 1e-10);
        VERIFY_NEAR(run.value("energy_error", 81), 0, 1e-11);
    }

    void dragWithTheRootOfZeroIsFollowed() {
        Run dropped = runOf(onALine("value = 0, drag = '-sqrt(x_dot^2)*x_dot'", "potential = '-x'"));
        VERIFY_NEAR(dropped.value("x_dot", 2), std::tanh(2), 1e-10);
        Run thrown = runOf(onALine("value = 0, rate = -1, drag = '-sqrt(x_dot^2 + 0*x)*x_dot'", "potential = '-x'"));
        VERIFY_NEAR(thrown.value("x_dot", 2), std::tanh(2 - pi / 4), 1e-10);
        VERIFY_NEAR(thrown.value("energy_error", 2), 0, 1e-10);
    }

    void aSeriesWithGapsIsNotTakenForAPolynomial() {
        VERIFY_NEAR(runOf(onALine("value = 0, rate = 3", "potential = 'x^26'")).value("energy_error", 5), 0, 1e-10);
    }

    void aWallThatShakesFastIsMetAtItsFirstTouch() {
        Run run = runOf(particle("0, 0, 1", "0, 0, -0.1", "w = 'p.z >= 0.05*sin(900*t)'", "0"));
        const double time = run.nextJump(0, 20)->time;
        QVERIFY(time > 9.5 && time < 9.5 + 2 * pi / 900);
    }

    void repeatedConstraintsRunWithAWarning() {
        const std::string rod = "a = 'p.x^2 + p.z^2 = 1'\nflat = 'p.y = 0'\n";
        Run once = runOf(particle("1, 0, 0", "0, 0, 0", rod));
        Run twice = runOf(particle("1, 0, 0", "0, 0, 0", rod + "b = 'sqrt(p.x^2 + p.z^2) = 1'"));
        QCOMPARE(twice.warningAt(1).text(), "'a' and 'b' say the same thing, so their forces are undetermined");
        QCOMPARE(once.warningAt(1).text(), "");
        VERIFY_NEAR(twice.value("p.x", 20), once.value("p.x", 20), 1e-10);
        QVERIFY(std::isnan(twice.value("a.lambda", 1)) && std::isnan(twice.value("b.lambda", 1)));
        QCOMPARE(twice.value("flat.lambda", 1), 0);
    }

    /// r × n = 0 has rank two, and which two rows serve changes as the wire turns.
    void theChoiceAmongRepeatedConstraintsFollowsTheMotion() {
        Run run = runOf(particle("1, 0, 0", "0, 1, 0",
                                 "a = 'p.z*sin(t) = 0'\nb = 'p.z*cos(t) = 0'\nc = 'p.x*sin(t) = p.y*cos(t)'"));
        VERIFY_NEAR(run.value("p.y", 5), std::cosh(5) * std::sin(5), 1e-9);
        VERIFY_NEAR(run.value("c.lambda", 5), -2 * std::sinh(5), 1e-9);
        VERIFY_NEAR(run.value("p.z", 5), 0, 1e-12);
    }

    void reboundsComeToRestInACornerAndOnTwoFloors() {
        Run run = runOf(
            particle("0.3, 0, 1", "0, 0, 0",
                     "a = { rule = 'p.z >= p.x', restitution = 0.5 }\nb = { rule = 'p.z >= -p.x', restitution = 0.5 }\n"
                     "c = { rule = 'p.z >= 0', restitution = 0.5 }"));
        QCOMPARE(run.stateAt(10).failure.text(), "");
        VERIFY_NEAR(run.value("dissipated", 10), 10, 1e-9);
        Run twice = runOf(
            particle("0, 0, 1", "1, 0, 0",
                     "a = { rule = 'p.z >= 0', restitution = 0.5 }\nb = { rule = '2*p.z >= 0', restitution = 0.5 }"));
        VERIFY_NEAR(twice.value("dissipated", 10), 10, 1e-9);
        VERIFY_NEAR(twice.value("p.x", 10), 10, 1e-9);
    }

    void aBallThatSlipsOnARoughFloorGripsAndBooksTheLoss() {
        Run run = runOf("[coordinates]\nx = { value = 0, rate = 7 }\nz = 0\nphi = 0\n[energy]\nkinetic = '(x_dot^2 + "
                        "z_dot^2 + 0.4*phi_dot^2)/2'\n"
                        "potential = 'z'\n[constraints]\nfloor = { rule = 'z >= 0', slip = ['x_dot - phi_dot'] }");
        VERIFY_NEAR(run.value("x_dot", 1), 5, 1e-13);
        VERIFY_NEAR(run.value("dissipated", 1), 7, 1e-12);
    }

    void aRatchetHoldsOneWay() {
        Run run = runOf(onALine("value = 0, force = 'cos(t)'", "[constraints]\npawl = 'x_dot >= 0'"));
        const auto events = eventsOf(run, 5);
        QCOMPARE(events.size(), 2);
        VERIFY_NEAR(events[0].second, pi, 1e-11);
        VERIFY_NEAR(events[1].second, 1.5 * pi, 1e-10);
        VERIFY_NEAR(run.value("x", 4), 2, 1e-11);
        VERIFY_NEAR(run.value("pawl.lambda", 4), -std::cos(4), 1e-12);
    }

    void theForceOfARuleIsThatOnTheFirstParticleInIt() {
        const std::string masses =
            "[particles]\na = { mass = 1, position = [0, 0, 0] }\nb = { mass = 1, position = [1, 0, 0] }\n"
            "[energy]\npotential = '5*a.z'\n[definitions]\nlow = '2*a.z'\n[constraints]\n";
        const auto joinedBy = [&](const std::string& rule) { return runOf(masses + "s = '" + rule + "'"); };
        for (const auto& [rule, force] : std::map<std::string, double>{{"2*a.z + b.z = 0", 4},
                                                                       {"b.z + 2*a.z = 0", 2},
                                                                       {"b.z = -low", 2},
                                                                       {"0 = b.z_dot + 2*a.z_dot", 2},
                                                                       {"low <= -b.z - 0*t", 0}})
            VERIFY_NEAR(joinedBy(rule).value("s.force", 0.5), force, 1e-14);
    }

    void aChainOfTwentyKeepsItsEnergy() {
        Run run = runOf(chainOf(20));
        VERIFY_NEAR(run.value("energy_error", 2), 0, 1e-9);
        VERIFY_NEAR(run.value("constraint_error", 2), 0, 1e-11);
        VERIFY_CONTAINS(complaintOf([] { runOf(chainOf(101)); }), "at most 100 entries");
    }

    void dryFrictionOnABeltDissipatesAtTheLedgersRate() {
        // It slips at first, and is then carried against the spring.
        Run run = runOf("[coordinates]\nx = { value = 0, drag = '-2*(x_dot - 1)/abs(x_dot - 1)' }\n"
                        "[energy]\nkinetic = 'x_dot^2/2'\npotential = 'x^2/2'");
        for (const double t : {0.2, 1.2}) {
            const double rate = (run.value("dissipated", t + 1e-5) - run.value("dissipated", t - 1e-5)) / 2e-5;
            QVERIFY(std::abs(rate) > 0.1);
            VERIFY_NEAR(run.value("dissipated_power", t), rate, 1e-7);
        }
    }

    void chosenChannelsAreExactlyThoseOfAWholeSample() {
        Run run = runOf("rotating-hoop");
        const std::size_t channel = run.equations().channelIndex("plane.lambda");
        run.choose({channel});
        for (const double time : {0.0, 0.37, 5.1}) {
            const double alone = run.chosenAt(time)[0];
            QVERIFY(alone == run.at(time).channels[channel] && alone == run.at(time, Detail::All).channels[channel]);
        }
    }
};

QTEST_APPLESS_MAIN(TypedMotionTest)
#include "typed_motion_test.moc"

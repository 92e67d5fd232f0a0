// No step goes over something unseen: pulses, barriers, poles, jumps and corners, however they are written.

#include "core/mechanics/equations.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;

namespace {

constexpr double pi = std::numbers::pi;

QString withMethod(const char* method, const std::string& model) {
    return QString("method = '%1'\n%2").arg(method, QString::fromStdString(model));
}

/// In the plane xz, so that a rule can be typed in x and z.
std::string inAPlane(const std::string& x, const std::string& z, const std::string& rules,
                     const std::string& potential = "10*z") {
    return "[coordinates]\nx = { " + x + " }\nz = { " + z + " }\n[energy]\nkinetic = '(x_dot^2 + z_dot^2)/2'\n" +
           "potential = '" + potential + "'\n[constraints]\n" + rules;
}

/// A parallelogram of three bars with unit masses at the two joints, which is a pendulum.
std::string parallelogram(const std::string& coupler, const std::string& rate) {
    return "[coordinates]\na = { value = 0, rate = " + rate + " }\nb = -1\nc = { value = '" + coupler +
           "', rate = " + rate + " }\nd = -1\n[energy]\nkinetic = '(a_dot^2 + b_dot^2 + c_dot^2 + d_dot^2)/2'\n" +
           "potential = '10*(b + d)'\n[constraints]\nleft = 'a^2 + b^2 = 1'\nright = '(c - " + coupler +
           ")^2 + d^2 = 1'\nbar = '(c - a)^2 + (d - b)^2 = " + coupler + "^2'";
}

} // namespace

class HazardsTest : public QObject {
    Q_OBJECT

    /// Bumps of height 1 in u, with their areas.
    static void addBumps() {
        QTest::addColumn<QString>("bump");
        QTest::addColumn<double>("area");
        double ofSine = 0; // term by term
        for (int k = 1; k < 20; k += 2)
            ofSine += (k % 4 == 1 ? 1 : -1) * std::sqrt(pi / k) / std::tgamma(k + 1);
        const std::vector<std::pair<const char*, double>> bumps{
            {"exp(-u^2)", std::sqrt(pi)},
            {"2^(-u^2)", std::sqrt(pi / std::log(2))},
            {"1/exp(u^2)", std::sqrt(pi)},
            {"exp(-u^8)", 2 * std::tgamma(1.125)},
            {"exp(-abs(u))", 2},
            {"1/cosh(u)^2", 2},
            {"cosh(u)^-2", 2},
            {"1 - tanh(u)^2", 2},
            {"4/(exp(u) + exp(-u))^2", 2},
            {"4*exp(u)/(1 + exp(u))^2", 4},
            {"(tanh(u + 9) - tanh(u - 9))/2", 18},
            {"1/(1 + u^10)", pi / 5 / std::sin(pi / 10)},
            {"1 - u^10/(1 + u^10)", pi / 5 / std::sin(pi / 10)},
            {"(1 + u^2)^-50.5", std::sqrt(pi) * std::tgamma(50) / std::tgamma(50.5)},
            {"sin(exp(-u^2))/sin(1)", ofSine / std::sin(1)},
            {"max(0, 1 - u^2)", 4.0 / 3},
            {"max(0, 1 - abs(u))", 1},
            {"max(0, 1 - u^2)^2.5", 5 * pi / 16},
            {"(1 - u^2 + abs(1 - u^2))/2", 4.0 / 3},
            {"(1 - u^2 + sqrt((1 - u^2)^2))/2", 4.0 / 3},
            {"atan2(0, u^2 - 1)/pi", 2},
            {"(1 - (u^2 - 1)/abs(u^2 - 1))/2", 2}};
        for (const auto& [bump, area] : bumps)
            QTest::newRow(bump) << bump << area;
    }

private slots:
    void aPulseGivesItsWholeImpulse_data() { addBumps(); }

    void aPulseGivesItsWholeImpulse() {
        QFETCH(QString, bump);
        QFETCH(double, area);
        for (const char* method : {"taylor", "dopri5"}) {
            const std::string pulse = "[definitions]\nu = '(t - 3.3)/1e-5'\n" +
                                      onALine("value = 0, force = '1e5*(" + bump.toStdString() + ")'");
            Run run = runOf(withMethod(method, pulse).toStdString());
            VERIFY_RUNS(run, 6);
            VERIFY_NEAR(run.value("x_dot", 6), area, 1e-9 * area);
        }
    }

    void aBarrierTurnsTheParticleBack_data() { addBumps(); }

    void aBarrierTurnsTheParticleBack() {
        QFETCH(QString, bump);
        for (const double speed : {1.0, 3.0}) {
            Run run = runOf(
                "[definitions]\nu = '(x - 3.3)/1e-4'\n" +
                onALine("value = 0, rate = " + std::to_string(speed), "potential = '2*(" + bump.toStdString() + ")'"));
            VERIFY_RUNS(run, 6);
            VERIFY_NEAR(run.value("x_dot", 6), speed < 2 ? -speed : speed, 1e-9);
        }
    }

    void aForceOfTimeIsIntegrated_data() {
        QTest::addColumn<QString>("force");
        QTest::addColumn<double>("until");
        QTest::addColumn<double>("impulse");
        const auto row = [](const char* force, double until, double impulse) {
            QTest::newRow(force) << force << until << impulse;
        };
        row("atan(tan(t))", 3 * pi + 1, 0.5);
        row("atan2(sin(t), cos(t))", 4 * pi + 1, 0.5);
        row("asin(sin(t))", 4 * pi + 1, 0.5);
        row("acos(cos(t))", 4 * pi, 2 * pi * pi);
        row("atan(1/(t - 1))", 2, 0);
        row("(t - 1)/abs(t - 1)", 3, 1);
        row("(2*t - 2)/abs(1 - t)", 3, 2);
        row("(t - 1)/sqrt((t - 1)^2 + 0*x^2)", 3, 1);
        row("sin(t - 1)/(t - 1)", 2, 2 * 0.946083070367183);
        row("((t - 1)^2)^1.5", 2, 0.5);
        row("sqrt(t)", 4, 16.0 / 3);
        row("sqrt(abs(t - 1))", 2, 4.0 / 3);
        row("sqrt(max(0, t - 1))", 2, 2.0 / 3);
        row("t^30", 1, 1.0 / 31);
        row("(1 + t^11)*(1 - t^11)", 1, 22.0 / 23);
        row("exp(-t^30)", 3, std::tgamma(1 + 1.0 / 30));
        row("sin(t)^1000", pi, std::sqrt(pi) * std::exp(std::lgamma(500.5) - std::lgamma(501)));
        row("((sin(t)^10)^10)^10", pi, std::sqrt(pi) * std::exp(std::lgamma(500.5) - std::lgamma(501)));
        row("log(1 + exp(1e4*(t - 1)))/1e4", 2, 0.5 + pi * pi / 6e8);
    }

    void aForceOfTimeIsIntegrated() {
        QFETCH(QString, force);
        QFETCH(double, until);
        QFETCH(double, impulse);
        for (const char* method : {"taylor", "dopri5"}) {
            Run run =
                runOf(withMethod(method, onALine("value = 0, force = '" + force.toStdString() + "'")).toStdString());
            VERIFY_RUNS(run, until);
            VERIFY_NEAR(run.value("x_dot", until), impulse, 1e-10);
        }
    }

    void aWallOfAnySteepnessIsMet() {
        for (const char* width : {"1e-3", "1e-9", "1e-20"}) {
            Run run = runOf(onALine("value = -3, rate = 1", std::string("potential = '(") + width + "/x)^12'"));
            VERIFY_RUNS(run, 6);
            VERIFY_NEAR(run.value("x_dot", 6), -1, 1e-12);
        }
    }

    void aNarrowBumpInAFloorIsStruck() {
        Run run = runOf(inAPlane("value = 0, rate = 1", "value = 0.5", "floor = 'z >= exp(-((x - 3.3)/1e-4)^2)'", "0"));
        VERIFY_NEAR(eventsOf(run, 6).at(0).second, 3.3 - 1e-4 * std::sqrt(std::log(2)), 1e-12);
    }

    void hertzsContactGivesBackWhatItTakes() {
        for (const char* potential : {"1e6*max(0, -x)^2.5", "1e6*sqrt(max(0, -x))^5", "1e6*(max(0, -x)/1)^2.5"}) {
            Run run = runOf(onALine("value = 1, rate = -1", std::string("potential = '") + potential + "'"));
            VERIFY_RUNS(run, 2);
            // The contact lasts 2.943… times the depth over the speed.
            const double lasts = 2 * std::sqrt(pi) * std::tgamma(1.4) / std::tgamma(0.9) * std::pow(0.5e-6, 0.4);
            VERIFY_NEAR(run.value("x", 2), 1 - lasts, 1e-11);
        }
    }

    void aStepInThePotentialRefractsOrReflects() {
        for (const char* step : {"1 + x/abs(x)", "1 + abs(x)/x", "1 + x/sqrt(x^2)", "2*atan2(0, -x)/pi"}) {
            Run over = runOf(inAPlane("value = -1, rate = 2.5", "value = 0, rate = 1", "", step));
            VERIFY_NEAR(over.value("x", 2.4), 3, 1e-12);
            VERIFY_NEAR(over.value("z_dot", 2.4), 1, 1e-15);
            Run back = runOf(inAPlane("value = -1, rate = 1", "value = 0, rate = 9", "", step));
            VERIFY_NEAR(back.value("x", 3), -2, 1e-12);
            VERIFY_RUNS(back, 3);
        }
        // Only the speed along a wire counts.
        Run wire = runOf(inAPlane("value = -1, rate = 2", "value = -1, rate = 2", "w = 'x = z'", "1.5*x/abs(x)"));
        VERIFY_NEAR(wire.value("z_dot", 2), 1, 1e-13);
        Run moving = runOf(onALine("value = 0", "potential = '-1.5*(x - t + 1)/abs(x - t + 1)'"));
        VERIFY_NEAR(moving.value("x_dot", 2), 2, 1e-13);
        VERIFY_NEAR(moving.value("applied_work", 2), 2, 1e-13);
    }

    void dryFrictionSticksAndBreaksLoose() {
        Run block = runOf(onALine("value = 0, rate = 1, force = 'max(0, t - 2)', drag = '-x_dot/abs(x_dot)'"));
        VERIFY_NEAR(block.value("x", 2.9), 0.5, 1e-13);
        VERIFY_NEAR(block.value("x_dot", 5), 2, 1e-12);
        VERIFY_RUNS(block, 5);
        Run spring = runOf(onALine("value = 2.1, drag = '-0.2*x_dot/abs(x_dot)'", "potential = 'x^2/2'"));
        VERIFY_NEAR(spring.value("x", 30), -0.1, 1e-12);
    }

    void aBodyRestsInAHollowCorner() {
        for (const char* rule : {"v = 'z >= abs(x)'", "v = 'z >= max(x, -x)'", "v = 'min(z - x, z + x) >= 0'",
                                 "v = { rule = 'z >= abs(x)', restitution = 0.6 }", "v = 'z >= abs(x)/3'"}) {
            Run run = runOf(inAPlane("value = 0.6", "value = 1", rule));
            VERIFY_RUNS(run, 20);
            VERIFY_NEAR(run.value("dissipated", 20), 10, 1e-9);
            VERIFY_NEAR(run.value("x", 20), 0, 1e-11);
        }
        Run pit = runOf(particle("0.3, 0.2, 1", "0, 1, 0", "pit = 'p.z >= max(abs(p.x), abs(p.y))'"));
        VERIFY_RUNS(pit, 20);
        VERIFY_NEAR(pit.value("dissipated", 20), 10.5, 1e-9);
        VERIFY_NEAR(pit.value("pit.force", 20), 10, 1e-9);
    }

    void aBodyLeavesAGrooveWhenItIsPushedHardEnough() {
        Run run = runOf(inAPlane("value = 0, force = '5*t'", "value = 0", "v = 'z >= abs(x)'"));
        VERIFY_NEAR(run.value("x", 1.9), 0, 1e-15);
        VERIFY_NEAR(run.value("x", 3), 5.0 / 12, 1e-12);
    }

    void aRuleWithCornersIsTheSameAsItsFaces() {
        const std::string start = "value = 0.2, rate = 1.3";
        Run box = runOf(
            inAPlane(start, "value = 0.1, rate = 0.7", "b = { rule = 'max(abs(x), abs(z)) <= 1', restitution = 0.9 }"));
        std::string walls;
        for (const char* wall : {"x <= 1", "x >= -1", "z <= 1", "z >= -1"})
            walls += "w" + std::to_string(walls.size()) + " = { rule = '" + wall + "', restitution = 0.9 }\n";
        Run faces = runOf(inAPlane(start, "value = 0.1, rate = 0.7", walls));
        for (const double time : {3.0, 7.0, 30.0})
            for (const char* channel : {"x", "z", "dissipated"})
                VERIFY_NEAR(box.value(channel, time), faces.value(channel, time), 1e-9);
    }

    void aSharpCornerIsFlownOffAndASmoothJoinIsNoEvent() {
        Run roof = runOf(inAPlane("value = -1, rate = 5", "value = -1, rate = 5", "roof = 'z >= -abs(x)'"));
        QCOMPARE(eventsOf(roof, 0.5).at(0).first, "roof.release");
        VERIFY_NEAR(roof.value("x_dot", 0.5), std::sqrt(15), 1e-12);
        Run tip = runOf(inAPlane("value = -2, rate = 1", "value = 0",
                                 "d = { rule = 'abs(x) + abs(z) >= 1', restitution = 1 }", "0"));
        VERIFY_NEAR(tip.value("x", 2), -2, 1e-13);
        Run ramp = runOf(inAPlane("value = -1, rate = 3", "value = 0", "ramp = 'z >= max(0, x)^2'"));
        QCOMPARE(eventsOf(ramp, 5).size(), 0U);
        VERIFY_NEAR(ramp.value("x_dot", 5), -3, 1e-12);
    }

    void aBeadKeepsItsSpeedRoundAKink() {
        Run wire = runOf(inAPlane("value = 1", "value = 1", "vee = 'z = abs(x)'"));
        Run reduced = runOf("[coordinates]\nx = 1\n[points]\np = ['x', 0, 'abs(x)/1']\n[energy]\n"
                            "kinetic = '(p.x_dot^2 + p.z_dot^2)/2'\npotential = '10*p.z'");
        for (Run* run : {&wire, &reduced}) {
            VERIFY_NEAR(run->value("x", 6 * std::sqrt(0.4)), -1, 1e-11);
            VERIFY_RUNS(*run, 10);
        }
        Run bent = runOf("[coordinates]\nx = -1\n[points]\np = ['x', 0, 'max(0, -x)']\n[energy]\n"
                         "kinetic = '(p.x_dot^2 + p.z_dot^2)/2'\npotential = '10*p.z'");
        VERIFY_NEAR(bent.value("x_dot", 2), std::sqrt(20), 1e-12);
    }

    void aWallThatTurnsRoundAtOnceThrowsTheBody() {
        Run run = runOf(
            onALine("value = 1, rate = -1", "[constraints]\nbat = { rule = 'x >= abs(t - 1)', restitution = 1 }"));
        VERIFY_NEAR(run.value("x_dot", 2), 3, 1e-13);
        VERIFY_NEAR(run.value("reaction_work", 2), 4, 1e-13);
    }

    void aLinkagePassesItsFlatPositions() {
        for (const char* coupler : {"1", "2.5", "0.3"}) {
            for (const char* rate : {"5", "7", "30"}) {
                Run linkage = runOf(parallelogram(coupler, rate));
                Run pendulum = runOf("pendulum", {{"theta0", "0"}, {"theta_dot0", rate}});
                VERIFY_RUNS(linkage, 3);
                for (int i = 1; i <= 300; ++i)
                    VERIFY_NEAR(linkage.value("a", i / 100.0), pendulum.value("x", i / 100.0), 1e-7);
            }
        }
        Run eight = runOf(inAPlane("value = 1", "value = 0, rate = 1", "w = '(x^2 + z^2)^2 = x^2 - z^2'", "0"));
        VERIFY_NEAR(eight.value("x", 3 * 2.6220575542921198), -1, 1e-9); // half the lemniscate's length
    }

    void anyParallelogramStaysOne() {
        std::mt19937 random(1);
        for (int i = 0; i < 200; ++i) {
            const QString text = QString("[parameters]\nstart = %1\ng = %2\nl = %3\n"
                                         "[coordinates]\na = 'start'\nb = 'start'\nc = 0\n[energy]\n"
                                         "kinetic = '(a_dot^2 + 2*b_dot^2 + c_dot^2)/2'\npotential = 'g*sin(a)'\n"
                                         "[constraints]\nx = 'cos(a) + l*cos(c) = l + cos(b)'\n"
                                         "y = 'sin(a) + l*sin(c) = sin(b)'")
                                     .arg(0.2 + 1.2 * draw(random))
                                     .arg(1 + 20 * draw(random))
                                     .arg(0.2 + 3 * draw(random));
            const auto note = qScopeGuard([&] {
                if (QTest::currentTestFailed())
                    qInfo("%s", qPrintable(text));
            });
            Run run = runOf(text.toStdString());
            VERIFY_RUNS(run, 5);
            VERIFY_NEAR(run.value("b", 5), run.value("a", 5), 1e-7);
        }
    }

    void aRunThatMustStopNamesTheTrueCause_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<double>("time");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& model, double time, const char* cause) {
            QTest::newRow(name) << QString::fromStdString(model) << time << cause;
        };
        row("collision", onALine("value = 1", "potential = '-1/x'"), pi / std::sqrt(8),
            "acceleration of 'x' grows without bound");
        row("weak pole", onALine("value = 0, rate = 1", "potential = '-1e-30/(x - 3.3)^2'"), 3.3, "without bound");
        row("pole in time", onALine("value = 0, force = '1e-9/(t - 3)'"), 3, "without bound");
        row("tangent", onALine("value = 0, force = 'tan(t)'"), pi / 2, "without bound");
        row("blow-up", onALine("value = 1, rate = 1", "potential = '-x^4/2'"), 1, "runs away");
        row("end of a formula", onALine("value = 0, force = 'sqrt(2 - t)'"), 2, "the force on 'x' has no finite value");
        row("end, with a large force", onALine("value = 0, force = '1e12*(1 + sqrt(2 - t))'"), 2,
            "has no finite value");
        row("hidden step", onALine("value = 0, rate = 3", "potential = 'atan(tan(x))/10'"), 0.528, "the energy jumps");
        row("cliff", inAPlane("value = -1, rate = 1", "value = 0", "g = 'z >= 1 + x/abs(x)'"), 1, "'g' jumps");
        row("shrinking", particle("1, 0, 0", "-1, 1, 0", "rope = 'p.x^2 + p.y^2 = (1 - t)^2'\nflat = 'p.z = 0'"), 1,
            "too fast");
        row("crushed", particle("0, 0, 0", "0, 0, 0", "floor = 'p.z >= 0'\nlid = 'p.z <= 1 - t'"), 1, "jammed");
        row("contradiction", onALine("value = 0", "[constraints]\na = 'x = 0'\nb = 'x = t^2'"), 0, "'a' and 'b'");
        row("runaway", onALine("value = 1", "potential = '-5000*x^2'"), 3.509, "runs away");
    }

    void aRunThatMustStopNamesTheTrueCause() {
        QFETCH(QString, model);
        QFETCH(double, time);
        QFETCH(QString, cause);
        Run run = runOf(model.toStdString());
        const std::optional<Ending> ending = run.ending(10);
        QVERIFY(ending && !ending->failure.empty());
        VERIFY_CONTAINS(QString::fromStdString(ending->failure.text()), cause);
        VERIFY_NEAR(ending->time, time, time > 3.5 ? 0.01 : 1e-3);
        QVERIFY(std::isfinite(run.value("energy", time / 2)));
    }
};

QTEST_APPLESS_MAIN(HazardsTest)
#include "hazards_test.moc"

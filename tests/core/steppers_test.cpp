// The methods of integration, what a run costs, and what it says of its own digits.

#include "core/mechanics/equations.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;

namespace {

Run steppedBy(const std::string& method, const std::string& model, const Settings& settings = {},
              std::optional<bool> projection = {}) {
    Experiment experiment = experimentOf(model, settings);
    experiment.stepping = {method, projection};
    return Run(experiment.recipes().front());
}

const std::string oscillator = onALine("value = 1", "potential = 'x^2/2'");

} // namespace

class SteppersTest : public QObject {
    Q_OBJECT

private slots:
    void eulerAndRungeKuttaAreTheTextbooks() {
        Run euler = steppedBy("euler:0.125", oscillator);
        VERIFY_NEAR(euler.value("energy", 10), std::pow(1 + 0.125 * 0.125, 80) / 2, 1e-13);
        VERIFY_CONTAINS(QString::fromStdString(euler.faultUntil(10).text()), "Euler");
        const auto errorOf = [](const char* method) {
            return steppedBy(method, oscillator).value("x", 8) - std::cos(8);
        };
        VERIFY_NEAR(errorOf("rk4:0.02") / errorOf("rk4:0.01"), 16, 0.1);
    }

    void projectionKeepsTheCircleAndNotTheEnergy() {
        Run free = steppedBy("euler:0.01", "pendulum");
        Run held = steppedBy("euler:0.01", "pendulum", {}, true);
        QVERIFY(std::hypot(free.value("x", 5), free.value("z", 5)) > 1.05);
        VERIFY_CONTAINS(QString::fromStdString(free.faultUntil(5).text()), "neither the constraints nor");
        VERIFY_NEAR(std::hypot(held.value("x", 5), held.value("z", 5)), 1, 1e-12);
        QVERIFY(held.value("energy_error", 5) > 0.1);
        for (int row = 1; row <= 100; ++row)
            VERIFY_NEAR(held.value("constraint_error", row / 100.0), 0, 1e-12);
    }

    void fixedStepsFindEventsToo() {
        const Settings string{{"link", "string"}, {"theta0", "0"}, {"theta_dot0", "5.9"}};
        Run exact = runOf("pendulum", string);
        Run stepped = steppedBy("rk4:0.001", "pendulum", string);
        QCOMPARE(eventsOf(stepped, 2).size(), eventsOf(exact, 2).size());
        VERIFY_NEAR(stepped.value("x", 2), exact.value("x", 2), 1e-8);
    }

    void badMethodsAreRefused() {
        for (const auto& [text, cause] : std::map<std::string, QString>{{"eular:0.1", "did you mean 'euler'"},
                                                                        {"euler", "needs the length of its step"},
                                                                        {"rk4:0", "greater than 0"},
                                                                        {"dopri5:0.1", "its own steps"}})
            VERIFY_CONTAINS(complaintOf([&text = text] { Method::parse(text); }), cause);
        QCOMPARE(Method::parse("RK4: 5 ms").text(), "rk4:0.005");
    }

    void aStiffMotionTakesImplicitSteps() {
        // Driven, nonlinear and on a constraint: the first follows cos t to within 1/c.
        Run driven = runOf(onALine("value = 0, rate = 1, drag = '-1e9*(x_dot - cos(t))'"));
        VERIFY_NEAR(driven.value("x", 10), std::sin(10) + (1 - std::cos(10)) / 1e9, 1e-10);
        VERIFY_NEAR(driven.value("x_dot", 9.87), std::cos(9.87) + std::sin(9.87) / 1e9, 1e-9);
        Run sinking = runOf("pendulum", {{"damping", "1e8"}});
        VERIFY_NEAR(sinking.value("theta", 1e7), 2 * std::atan(std::tan(std::numbers::pi / 6) * std::exp(-1)), 1e-10);
        Run sticking = runOf(onALine("value = 2.1, drag = '-0.2*tanh(x_dot/1e-9)'", "potential = 'x^2/2'"));
        VERIFY_NEAR(sticking.value("x", 30), -0.1, 1e-7);
        for (const auto& [run, until] : {std::pair(&driven, 10.0), {&sinking, 1e7}, {&sticking, 30.0}}) {
            VERIFY_RUNS(*run, until);
            QVERIFY(run->stateAt(until).steps < 100000); // and not 10⁹
        }
    }

    void aPencilOnItsTipIsNotDampedAway() {
        Run run = runOf("[coordinates]\nx = 1e-18\ny = { value = 1, rate = 1 }\n[energy]\n"
                        "kinetic = '(x_dot^2 + y_dot^2)/2'\npotential = '-x^2/2'");
        VERIFY_NEAR(run.value("x", 60) / (1e-18 * std::cosh(60)), 1, 1e-10);
    }

    void theCostIsThatOfTheMotion() {
        QVERIFY(runOf("hard/orbit.toml").stateAt(3.2e7).steps < 50);
        QVERIFY(runOf("pendulum", {{"damping", "1"}}).stateAt(1e6).steps < 5000);
        Run fall = runOf("cylinder", {{"speed", "0"}});
        QVERIFY(fall.stateAt(400).steps <= fall.stateAt(40).steps + 2);
    }

    void drawingChangesNoStep() {
        for (const Settings& settings : {Settings{}, Settings{{"motion", "bouncing"}}}) {
            Run drawn = runOf("cylinder", settings);
            drawn.at(5, Detail::Recorded);
            QVERIFY(drawn.stateAt(5).values == runOf("cylinder", settings).stateAt(5).values);
        }
    }

    void turnsAreCountedWithinOneStep() {
        // The slack bob passes close by the pivot.
        for (const char* rate : {"5", "5.2", "5.5", "5.9"}) {
            Run run =
                runOf("pendulum", {{"link", "string"}, {"theta0", "0"}, {"theta_dot0", rate}, {"restitution", "0.9"}});
            for (int i = 0; i < 3000; ++i)
                VERIFY_NEAR(run.value("theta", (i + 1) / 1000.0), run.value("theta", i / 1000.0), 2);
        }
    }

    void aRunThatCouldNeverEndIsStopped() {
        Run spinning = runOf("pendulum", {{"theta_dot0", "1e7"}});
        VERIFY_CONTAINS(QString::fromStdString(spinning.ending(10).value_or(Ending()).failure.text()), "too fast");
        spinning.planFor(0.05);
        QVERIFY(!spinning.ending(0.05));
        VERIFY_CONTAINS(QString::fromStdString(runOf("pendulum").ending(1e15).value_or(Ending()).failure.text()),
                        "too fast");
    }

    void digitsAreOnlyComputedOnRequest() {
        Run run = runOf("pendulum");
        QVERIFY(std::isnan(run.at(1).channels[run.equations().channelIndex("digits")]));
        QVERIFY(run.value("digits", 1) > 13);
        QCOMPARE(runOf("[coordinates]\ndigits = 2\n[energy]\nkinetic = 'digits_dot^2'").value("digits", 1), 2);
    }

    void digitsAreNoMoreThanAreRight_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<double>("until");
        QTest::newRow("taylor") << "taylor" << 1000.0;
        QTest::newRow("dopri5") << "dopri5" << 30.0;
        QTest::newRow("rk4") << "rk4:0.01" << 30.0;
        QTest::newRow("euler") << "euler:0.0001" << 3.0;
    }

    void digitsAreNoMoreThanAreRight() {
        QFETCH(QString, method);
        QFETCH(double, until);
        Run run = steppedBy(method.toStdString(), "pendulum");
        const Slot exact = shownBy("pendulum", run).plots.overlays().at("theta").value;
        double error = 0;
        for (int i = 0; i <= 100; ++i) {
            const Sample sample = run.at(until - 0.02 * (100 - i), Detail::Recorded);
            error = std::max(error, std::abs(sample.channels[1] - sample.recorded[exact]));
        }
        const double right = -std::log10(error);
        VERIFY_NEAR(run.value("digits", until), right - 1, 1.5);
    }

    void chaosUsesUpTheDigits() {
        const Settings high{{"theta1_0", "2.5"}, {"theta2_0", "2.5"}};
        Run run = runOf("double-pendulum", high);
        Run other = steppedBy("dopri5", "double-pendulum", high);
        for (int time = 1; time <= 60; ++time) {
            const double digits = run.value("digits", time);
            QVERIFY(digits <= run.value("digits", time - 1));
            if (digits > 6)
                VERIFY_NEAR(run.value("theta2", time), other.value("theta2", time), 1e-3);
        }
        QVERIFY(run.value("digits", 5) > 9 && run.value("digits", 60) < 1);
        QVERIFY(runOf("double-pendulum").value("digits", 60) > 11);
        QVERIFY(runOf("cylinder", {{"motion", "bouncing"}}).value("digits", 10) > 8);
    }

    void aLedgerThatHasLostItsDigitsWarns() {
        Run chart = runOf("chart");
        QCOMPARE(chart.faultUntil(10).text(), "");
        VERIFY_CONTAINS(QString::fromStdString(chart.faultUntil(300).text()), "does not balance");
        const auto comet = [](const std::string& speed) {
            return runOf("[coordinates]\nx = 1\ny = { value = 0, rate = " + speed +
                         " }\n[energy]\n"
                         "kinetic = '(x_dot^2 + y_dot^2)/2'\npotential = '-1/sqrt(x^2 + y^2)'");
        };
        QCOMPARE(comet("1e-2").faultUntil(2).text(), "");
        VERIFY_CONTAINS(QString::fromStdString(comet("1e-6").faultUntil(2).text()), "does not balance");
    }
};

QTEST_APPLESS_MAIN(SteppersTest)
#include "steppers_test.moc"

// The theorems of the ball in a cylinder, on the engine's runs.

#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;

namespace {

Run bouncing(Settings settings) {
    settings["motion"] = "bouncing";
    return runOf("cylinder", settings);
}

/// The times of the first impacts.
std::vector<double> impactsOf(Run& run, std::size_t count) {
    std::vector<double> times;
    for (double time = 0; times.size() < count;) {
        const Jump jump = run.nextJump(time, 1e9).value();
        time = jump.time;
        if (!jump.events.empty())
            times.push_back(time);
    }
    return times;
}

double reachOver(Run& run, std::span<const double> times) {
    double reach = 0;
    for (const double time : times)
        reach = std::max(reach, std::abs(run.value("z", time)));
    return reach;
}

/// A ball in a rough circle of the default size, from any state.
Run launched(const Vector& position, const Vector& velocity, const Vector& spinRate) {
    System system;
    const Particle centre = system.particle("particle", 1, position, velocity);
    const Vector spin = system.spin("spin_", spinRate);
    system.addKinetic(0.4 * 0.05 * 0.05 / 2 * dot(spin, spin));
    const Vector& at = centre.position;
    const Vector nu{-2 * at.x, -2 * at.y, 0};
    const Vector slip = centre.velocity - 0.05 * cross(spin, nu);
    system.addPotential(10 * at.z);
    system.constrain("wall", OneSided{0.25 - square(at.x) - square(at.y), 1, "", "impact"},
                     {{dot(slip, cross(nu, {0, 0, 1})), slip.z}});
    system.channels().add({.symbol = "#"}, at);
    system.channels().add({.name = "v", .symbol = "#"}, centre.velocity);
    system.channels().add({.name = "spin_", .symbol = "#"}, spin);
    return Run({std::make_shared<const Equations>(std::move(system))});
}

} // namespace

class CylinderTest : public QObject {
    Q_OBJECT

private slots:
    /// At the lowest point rolling takes f = mg(2 + k)/(1 + k), while N = mv²/ρ.
    void aGolfBallComesBackOnlyFromAWallThatIsRoughEnough() {
        const double needed = 10 * 2.4 / 1.4 / 32;
        const double period = 2 * std::numbers::pi / (8 * std::sqrt(2.0 / 7));
        Run rolls = runOf("cylinder", {{"motion", "may-slip"}, {"mu", exactText(needed + 1e-6)}});
        VERIFY_NEAR(rolls.value("z", period), 0, 1e-11);
        QVERIFY(eventsOf(rolls, period).empty());
        Run slips = runOf("cylinder", {{"motion", "may-slip"}, {"mu", exactText(needed - 1e-6)}});
        QCOMPARE(eventsOf(slips, period).at(0).first, "slips");
        Run typed = runOf("bodies/ball-in-tube.toml", {{"mu", "0.3"}});
        VERIFY_NEAR(runOf("cylinder", {{"motion", "may-slip"}, {"mu", "0.3"}}).value("z", period),
                    typed.value("ball.z", period), 1e-9);
        QVERIFY(typed.value("ball.z", period) < -0.5);
    }

    void heightStaysBoundedOverTenThousandImpacts_data() {
        QTest::addColumn<Settings>("settings");
        QTest::newRow("circle") << Settings{{"vz0", "0.7"}, {"normal_spin0", "15"}};
        QTest::newRow("plates") << Settings{{"section", "plates"}, {"inward_speed", "9"}, {"defect", "0.3"}};
        QTest::newRow("disk in a strip") << Settings{
            {"section", "plates"}, {"inward_speed", "9"}, {"speed", "0"}, {"inertia_ratio", "0.5"}};
    }

    void heightStaysBoundedOverTenThousandImpacts() {
        QFETCH(Settings, settings);
        Run run = bouncing(settings);
        const std::vector<double> times = impactsOf(run, 10000);
        const double early = reachOver(run, std::span(times).first(500));
        QVERIFY(early > 0.01 && early < 2);
        QVERIFY(reachOver(run, times) < 1.001 * early);
    }

    void rollingStaysBoundedInEveryClosedSection() {
        for (const char* section : {"ellipse", "stadium"}) {
            Run run = runOf("cylinder", {{"section", section}});
            std::vector<double> times(6000);
            std::generate(times.begin(), times.end(), [time = 0.0]() mutable { return time += 0.05; });
            QVERIFY(reachOver(run, times) < 1.05 * reachOver(run, std::span(times).first(1000)));
        }
    }

    void aDefectMakesItFallHoweverShortTheBounces() {
        for (const char* inward : {"0.4", "0.1"}) {
            Run run = bouncing({{"defect", "1.15"}, {"inward_speed", inward}});
            QVERIFY(run.value("z", 20) < -10);
            QVERIFY(run.value("z", 40) < 3 * run.value("z", 20)); // faster than at a steady rate
        }
    }

    void bouncingTendsToRollingInSecondOrder() {
        Run rolling = runOf("cylinder");
        const auto error = [&](const char* inward) {
            Run run = bouncing({{"inward_speed", inward}});
            double largest = 0;
            for (int i = 1; i <= 300; ++i)
                largest = std::max(largest, std::abs(run.value("z", i / 100.0) - rolling.value("z", i / 100.0)));
            return largest;
        };
        VERIFY_NEAR(error("0.2") / error("0.1"), 4, 0.2);
        VERIFY_NEAR(error("0.1") / error("0.05"), 4, 0.2);
    }

    void reversingAllVelocitiesRetracesTheMotion() {
        Run forward = bouncing({{"inward_speed", "1.3"}, {"defect", "1.4"}, {"vz0", "0.5"}, {"normal_spin0", "12"}});
        const auto vectorOf = [](Run& run, const std::string& prefix, double time) {
            return Vector{run.value(prefix + "x", time), run.value(prefix + "y", time), run.value(prefix + "z", time)};
        };
        QVERIFY(forward.value("impacts", 5) > 50);
        Run back = launched(vectorOf(forward, "", 5), -vectorOf(forward, "v", 5), -vectorOf(forward, "spin_", 5));
        for (const auto& [prefix, sign] : {std::pair("", 1), {"v", -1}, {"spin_", -1}})
            VERIFY_NEAR(norm(vectorOf(back, prefix, 4.99) - sign * vectorOf(forward, prefix, 0.01)).value(), 0, 1e-9);
    }

    void periodTwoDriftsAsPredicted() {
        for (const double k : {0.4, 0.6}) {
            Run run = bouncing({{"inertia_ratio", exactText(k)},
                                {"defect", "-1/inertia_ratio"},
                                {"speed", "2"},
                                {"inward_speed", "3"},
                                {"g", "0"},
                                {"vz0", "0.5"},
                                {"normal_spin0", "10"}});
            const std::vector<double> times = impactsOf(run, 400);
            VERIFY_NEAR(run.value("x", times[19]), 0.5, 1e-9);
            const double s = 2 / std::sqrt(13.0);
            const double drift = s * (s * 0.5 + k * (s * 0.5 + 1.5 * s * 0.05 * 10)) / (k + s * s);
            VERIFY_NEAR(run.value("z", times.back()) / times.back(), drift, 2e-3);
            const Slot line = shownBy("cylinder", run).plots.overlays().at("z").value;
            VERIFY_NEAR(run.at(1, Detail::Recorded).recorded[line], drift, 1e-14);
        }
    }

    void theViewFromAboveIgnoresTheVerticalData() {
        for (const char* section : {"circle", "ellipse", "stadium", "plates"}) {
            Settings settings{{"section", section}, {"inward_speed", "1.7"}, {"defect", "0.6"}};
            Run plain = bouncing(settings);
            settings.insert({{"g", "3"}, {"vz0", "2"}, {"normal_spin0", "-40"}});
            Run other = bouncing(settings);
            for (const char* channel : {"x", "y", "vx", "vy", "spin_z", "impacts"})
                VERIFY_NEAR(other.value(channel, 2.5), plain.value(channel, 2.5), 1e-8);
            QVERIFY(std::abs(other.value("z", 2.5) - plain.value("z", 2.5)) > 0.01);
        }
    }

    /// On a smooth circle every chord takes the same time, so one missed impact would show in the count.
    void noImpactIsMissedAtGrazingAngles() {
        for (const double inward : {1e-2, 1e-3, 1e-4}) {
            Run run = bouncing({{"wall", "smooth"}, {"inward_speed", exactText(inward)}});
            const double chord = inward / (16 + inward * inward);
            QCOMPARE(run.value("impacts", 500.5 * chord), 500);
        }
    }

    void aHundredThousandImpactsKeepTheEnergy() {
        Run run = bouncing({{"inward_speed", "0.1"}, {"vz0", "0.5"}});
        QVERIFY(run.value("impacts", 630) > 100000);
        VERIFY_NEAR(run.value("energy", 630) / run.value("energy", 0), 1, 1e-9);
    }

    /// The place is the length of the path of the centre, measured here along a polygon.
    void theSectionMapMeasuresAlongTheWall() {
        for (const auto& [section, aspect] :
             {std::pair("circle", "1"), {"ellipse", "1.5"}, {"ellipse", "0.6"}, {"stadium", "1"}}) {
            const Settings settings{{"section", section}, {"aspect", aspect}, {"inward_speed", "2.5"}};
            Run run = bouncing(settings);
            Run round = runOf("cylinder", settings); // goes along the wall at 4 m/s
            for (const double time : impactsOf(run, 25)) {
                const double there = run.value("impact_place", time) / 4;
                VERIFY_NEAR(round.value("x", there), run.value("x", time), 1e-9);
                VERIFY_NEAR(round.value("y", there), run.value("y", time), 1e-9);
            }
        }
    }
};

QTEST_APPLESS_MAIN(CylinderTest)
#include "cylinder_test.moc"

// The law of impacts, where several contacts meet.

#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "tests/support.h"

#include <random>

using namespace clab;
using namespace clab::testing;

struct Ball {
    double x = 0, z = 0, vx = 0, vz = 0, mass = 1;
};

namespace {

/// Disks of diameter 1 in a plane, each of which can strike each other. Their coordinates are x0, z0, x1 and so on.
Run runOfBalls(const std::vector<Ball>& balls, const std::function<double()>& restitution,
               const std::function<void(System&, const Expression&, const Expression&)>& surround = {}) {
    System system;
    std::vector<Vector> places;
    for (const Ball& ball : balls) {
        const std::string n = std::to_string(places.size());
        const Coordinate x = system.coordinate("x" + n, ball.x, ball.vx);
        const Coordinate z = system.coordinate("z" + n, ball.z, ball.vz);
        system.addKinetic(ball.mass / 2 * (square(x.rate) + square(z.rate)));
        system.channels().add({.name = "v" + n, .symbol = "#"}, {x.rate, 0, z.rate});
        system.channels().add({.name = "p" + n, .symbol = "#"}, {x.value, 0, z.value});
        const Vector at{x.value, 0, z.value};
        for (const Vector& other : places)
            system.constrain(
                "pair",
                OneSided{.gap = dot(at - other, at - other) - 1, .restitution = restitution(), .impactEvent = "hit"});
        if (surround)
            surround(system, x.value, z.value);
        places.push_back(at);
    }
    return Run({std::make_shared<const Equations>(std::move(system))});
}

/// Fails unless the energy only falls at each jump, the ledger books that, and no gap is entered.
void verifyEachJump(Run& run, double until) {
    const std::size_t energy = run.equations().channelIndex("energy");
    const std::size_t lost = run.equations().channelIndex("dissipated");
    const double scale = run.value("kinetic_energy", 0) + std::abs(run.value("potential_energy", 0));
    for (auto jump = run.nextJump(0, until); jump; jump = run.nextJump(jump->time, until)) {
        const Sample before = run.before(jump->time);
        const Sample after = run.at(jump->time);
        QVERIFY(after.channels[energy] <= before.channels[energy] + 1e-11 * scale);
        QVERIFY(after.channels[lost] >= before.channels[lost]);
    }
    VERIFY_RUNS(run, until);
    VERIFY_NEAR(run.value("energy_error", until), 0, 1e-10 * scale);
}

} // namespace

class ImpactsTest : public QObject {
    Q_OBJECT

private slots:
    void aBlowPassesAlongTouchingBallsAsOverTinyGaps() {
        for (const double e : {1.0, 0.9, 0.5, 0.1, 0.0}) {
            const auto row = [e](double gap) {
                return runOfBalls({{-2, 0, 1, 0, 2}, {0}, {1 + gap}, {2 + 3 * gap}, {3 + 7 * gap}}, [e] { return e; });
            };
            Run touching = row(0);
            VERIFY_RUNS(touching, 2);
            double momentum = 0;
            for (int i = 0; i < 5; ++i)
                momentum += (i == 0 ? 2 : 1) * touching.value("v" + std::to_string(i) + "x", 2);
            VERIFY_NEAR(momentum, 2, 1e-13);
            if (e >= 0.9)
                VERIFY_NEAR(touching.value("v4x", 2), row(1e-6).value("v4x", 2), 1e-12);
            if (e <= 0.1)
                VERIFY_NEAR(touching.value("v4x", 2), 1.0 / 3, 1e-12);
        }
    }

    void twoBallsInSendTwoOut() {
        Run run = runOfBalls({{-3, 0, 1}, {-2, 0, 1}, {0}, {1}, {2}}, [] { return 1; });
        for (int i = 0; i < 5; ++i)
            VERIFY_NEAR(run.value("v" + std::to_string(i) + "x", 2), i < 3 ? 0 : 1, 1e-13);
    }

    void aCradleOnStringsSwingsOutAtItsFarEnd() {
        Run run = runOf(
            "[coordinates]\na = -0.5\nb = 0\nc = 0\n[energy]\nkinetic = '(a_dot^2 + b_dot^2 + c_dot^2)/2'\n"
            "potential = '-10*(cos(a) + cos(b) + cos(c))'\n[constraints]\n"
            "ab = { rule = 'sin(b) >= sin(a)', restitution = 1 }\nbc = { rule = 'sin(c) >= sin(b)', restitution = 1 }");
        Run single = runOf("pendulum", {{"theta0", "-0.5"}});
        for (int i = 1; i < 200; ++i) {
            VERIFY_NEAR(run.value("c", i / 10.0), std::max(single.value("theta", i / 10.0), 0.0), 1e-10);
            VERIFY_NEAR(run.value("b", i / 10.0), 0, 1e-10);
        }
    }

    /// Its strings come into line with the row, while the contacts bear nothing.
    void aRowOfBallsSwingsUpAsOnePendulum() {
        for (const char* speed : {"sqrt(20)", "sqrt(20.001)", "5", "8"}) {
            std::string balls =
                "gravity = 10\nplane = 'xz'\n[contacts]\nrow = { between = ['A', 'B', 'C'], restitution = 1 }\n";
            std::string single;
            for (const auto& [name, x] : {std::pair("A", 0.0), std::pair("B", 0.2), std::pair("C", 0.4)}) {
                const QString ball = QString("[particles.%1]\nmass = 1\nradius = 0.1\nposition = [%2, 0, -1]\nvelocity "
                                             "= ['%3', 0, 0]\n[strings.of_%1]\npath = [[%2, 0, 0], '%1']\n")
                                         .arg(name)
                                         .arg(x)
                                         .arg(speed);
                balls += ball.toStdString();
                single = "gravity = 10\nplane = 'xz'\n" + ball.toStdString();
            }
            Run row = runOf(balls);
            Run alone = runOf(single);
            for (int i = 1; i <= 16; ++i) {
                VERIFY_NEAR(row.value("A.x", i / 20.0) + 0.4, alone.value("C.x", i / 20.0), 1e-9);
                VERIFY_NEAR(row.value("C.z", i / 20.0), alone.value("C.z", i / 20.0), 1e-9);
            }
        }
    }

    /// Each swing ends exactly at the dead centre, where the pivots cycle.
    void aRowOfBallsKeepsSwingingBetweenTheHorizontals() {
        QString balls = "gravity = 5\nplane = 'xz'\n";
        for (int i = 0; i < 5; ++i)
            balls += QString("[particles.p%1]\nmass = 0.1\nradius = 0.025\n"
                             "position = ['%1*2*0.025 - 0.4*sin(90deg)', 0, '-0.4*cos(90deg)']\n"
                             "[strings.s%1]\npath = [['%1*2*0.025', 0, 0], 'p%1']\n")
                         .arg(i);
        Run row = runOf(balls.toStdString() +
                        "[contacts]\nrow = { between = ['p0', 'p1', 'p2', 'p3', 'p4'], restitution = 0 }");
        const double period = 4 * 1.8540746773013719 * std::sqrt(0.4 / 5); // from the elliptic integral for 90°
        QVERIFY(!row.ending(2.25 * period));
        VERIFY_NEAR(row.value("p0.x", 2.25 * period), 0, 1e-6);
    }

    void aLightWeightHangsBelowAFarHeavierOne() {
        Run run =
            runOf("gravity = 10\nplane = 'xz'\n[particles]\na = { mass = 1, position = [0, 0, -1] }\nb = { mass = "
                  "1e10, position = [0, 0, -2] }\nc = { mass = 1, position = [0, 0, -3] }\n"
                  "[strings]\ns = { path = [[0, 0, 0], 'a'] }\nu = { path = ['a', 'b'] }\nv = { path = ['b', 'c'] }");
        VERIFY_NEAR(run.value("v.tension", 0.1), 10, 1e-5); // the ratio of the masses takes ten digits
        QCOMPARE(run.stateAt(0.1).jumps, 0);
    }

    void aBreakShotStaysSymmetric() {
        for (const double e : {1.0, 0.95, 0.4}) {
            std::vector<Ball> balls{{-3, 0, 5}};
            for (int row = 0; row < 4; ++row)
                for (int i = 0; i <= row; ++i)
                    balls.push_back({row * std::sqrt(0.75), i - row / 2.0});
            Run run = runOfBalls(balls, [e] { return e; });
            verifyEachJump(run, 1);
            for (int row = 0, first = 1; row < 4; first += ++row)
                for (int i = 0; i <= row; ++i)
                    VERIFY_NEAR(run.value("v" + std::to_string(first + i) + "z", 1),
                                -run.value("v" + std::to_string(first + row - i) + "z", 1), 1e-9);
            if (e == 1)
                VERIFY_NEAR(run.value("kinetic_energy", 1), 12.5, 1e-10);
        }
    }

    void wallsThatAreStruckAtOnceKeepTheirOwnRestitution() {
        Run run = runOf(particle(
            "1, 0, 1", "-1, 0, -1",
            "a = { rule = 'p.x >= 0', restitution = 0.9 }\nb = { rule = 'p.z >= 0', restitution = 0.3 }", "0"));
        VERIFY_NEAR(run.value("p.x_dot", 2), 0.9, 1e-14);
        VERIFY_NEAR(run.value("p.z_dot", 2), 0.3, 1e-14);
    }

    /// Galperin's billiard, whose count of impacts gives the digits of π.
    void aLightBallBetweenAHeavyOneAndAWall() {
        Run run = runOf(
            "[coordinates]\na = 1\nb = { value = 2, rate = -1 }\n[energy]\nkinetic = '(a_dot^2 + 1e6*b_dot^2)/2'\n"
            "[constraints]\nw = { rule = 'a >= 0', restitution = 1 }\nab = { rule = 'b >= a', restitution = 1 }");
        QCOMPARE(eventsOf(run, 1e4).size(), 3141U);
        VERIFY_NEAR(run.value("kinetic_energy", 1e4), 5e5, 1e-5);
    }

    void randomCornersAddNoEnergy() {
        for (int seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            System system;
            const Vector start{draw(random) - 0.5, draw(random) - 0.5, 3};
            // Half of them go straight into the corner, where all walls meet.
            const Particle ball = system.point("", start, seed % 2 == 0 ? -start : Vector{0, 0, -3});
            const Vector& v = ball.velocity;
            system.addKinetic(square(v.x) + draw(random) * v.x * v.y + 3 * square(v.y) + square(v.z));
            const bool isElastic = seed % 3 == 0;
            for (unsigned wall = 0, count = 2 + random() % 4; wall < count; ++wall) {
                const Vector normal{2 * draw(random) - 1, 2 * draw(random) - 1, 0.35 + draw(random) / 4};
                const double e = isElastic ? 1 : std::clamp(1.6 * draw(random) - 0.3, 0.0, 1.0);
                system.constrain("wall", OneSided{.gap = dot(normal, ball.position), .restitution = e});
            }
            Run run({std::make_shared<const Equations>(std::move(system))});
            verifyEachJump(run, 3);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(seed)));
            if (isElastic)
                VERIFY_NEAR(run.value("dissipated", 3), 0, 1e-11 * run.value("energy", 0));
        }
    }

    void randomPilesAddNoEnergyAndComeToRest() {
        for (int seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            std::vector<Ball> balls(6);
            for (std::size_t i = 0; i < balls.size(); ++i)
                balls[i] = {0.1 + 1.1 * static_cast<double>(i % 3), i < 3 ? 0.5 : 1.7, 4 * draw(random) - 2,
                            4 * draw(random) - 2, 0.3 + 3 * draw(random)};
            const std::function<double()> restitution = [&] { return random() % 4 == 0 ? 0 : 0.8 * draw(random); };
            std::size_t index = 0;
            Run run = runOfBalls(balls, restitution, [&](System& system, const Expression& x, const Expression& z) {
                system.addPotential(10 * balls[index++].mass * z);
                for (const Expression& gap : {x, 2.45 - x, z})
                    system.constrain("box", OneSided{.gap = gap, .restitution = restitution()});
            });
            verifyEachJump(run, 8);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(seed)));
            QVERIFY(run.stateAt(8).steps < 20000);
            for (std::size_t i = 0; i < balls.size(); ++i)
                for (std::size_t j = 0; j < i; ++j) {
                    const auto apart = [&](const char* axis) {
                        return run.value("p" + std::to_string(i) + axis, 8) -
                               run.value("p" + std::to_string(j) + axis, 8);
                    };
                    QVERIFY(std::hypot(apart("x"), apart("z")) > 1 - 1e-10);
                }
        }
    }

    void tenBallsSettleInAFewThousandSteps() {
        Run run = runOf("hard/pile.toml");
        verifyEachJump(run, 10);
        QVERIFY(run.stateAt(10).steps < 6000);
    }
};

QTEST_APPLESS_MAIN(ImpactsTest)
#include "impacts_test.moc"

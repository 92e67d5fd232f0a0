// Problems of a mechanics course, typed as their figures are drawn, against their closed forms.

#include "core/support/text.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;

namespace {

constexpr double g = 9.81;
constexpr double pi = std::numbers::pi;

const std::string floorAndContacts = "ground = { shape = 'plane' }\n[contacts]\n";

std::string block(const std::string& keys, const std::string& friction) {
    return "[bodies]\nb = { shape = 'block', " + keys + " }\n" + floorAndContacts +
           "c = { between = ['b', 'ground'], friction = " + friction + " }\n";
}

QString namesOfEvents(Run& run, double until) {
    QStringList names;
    for (const auto& [name, time] : eventsOf(run, until))
        names << QString::fromStdString(name);
    return names.join(' ');
}

} // namespace

/// Each is solved in its plane, and in space.
class BodiesTest : public QObject {
    Q_OBJECT

    static Run problem(const std::string& text, const Settings& settings = {}) {
        QFETCH_GLOBAL(bool, isInPlane);
        return runOf(std::string("gravity = 9.81\n") + (isInPlane ? "plane = 'xz'\n" : "") + text, settings);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isInPlane");
        QTest::newRow("plane") << true;
        QTest::newRow("space") << false;
    }

    void aBlockSlidesToRest() {
        Run run =
            problem(block("size = [0.4, 0.3, 0.2], mass = 2, position = [0, 0, 0.1], velocity = [3, 0, 0]", "0.3"));
        VERIFY_RUNS(run, 2);
        VERIFY_NEAR(run.value("c.friction", 0.5), 0.3 * 2 * g, 1e-11);
        VERIFY_NEAR(run.value("b.x", 2), 9 / (2 * 0.3 * g), 1e-11);
        VERIFY_NEAR(run.value("c.normal", 2), 2 * g, 1e-11);
        QCOMPARE(namesOfEvents(run, 2), "c.grips");
    }

    void aGrowingPushBreaksStaticFriction() {
        Run run = problem(
            block("size = [0.4, 0.3, 0.2], mass = 1, position = [0, 0, 0.1], force = ['4*t', 0, 0]", "[0.5, 0.4]"));
        const double start = 0.5 * g / 4;
        QCOMPARE(namesOfEvents(run, 2), "c.slips");
        VERIFY_NEAR(eventsOf(run, 2)[0].second, start, 1e-9);
        VERIFY_NEAR(run.value("c.friction", 1), 4, 1e-11);
        VERIFY_NEAR(run.value("b.x_dot", 2), 2 * (4 - start * start) - 0.4 * g * (2 - start), 1e-9);
    }

    /// It tips about its edge once F h/2 > mg w/2.
    void aTallBlockTipsBeforeItSlides() {
        const std::string text =
            "[parameters]\nF = 0\n" +
            block("size = [0.2, 0.3, 0.8], mass = 1, position = [0, 0, 0.4], force = ['F', 0, 0]", "0.8");
        VERIFY_NEAR(problem(text, {{"F", "2.45"}}).value("b.axis_x", 1), 0, 1e-12);
        const double aboutEdge = (0.04 + 0.64) / 3;
        VERIFY_NEAR(problem(text, {{"F", "3"}}).value("b.spin_y", 1e-5) / 1e-5, (3 * 0.4 - g * 0.1) / aboutEdge, 1e-7);
    }

    void aBlockOnAPlankSlipsWhenThePlankIsPulledTooHard() {
        Run run =
            problem("[bodies]\n"
                    "plank = { shape = 'block', size = [3, 0.5, 0.2], mass = 2, position = [0, 0, 0.1], force = "
                    "['6*t', 0, 0] }\n"
                    "b = { shape = 'block', size = [0.3, 0.3, 0.2], mass = 1, position = [1, 0, 0.3] }\n" +
                    floorAndContacts +
                    "base = { between = ['plank', 'ground'] }\ntop = { between = ['b', 'plank'], friction = 0.3 }");
        VERIFY_RUNS(run, 2);
        QCOMPARE(namesOfEvents(run, 2), "top.slips");
        VERIFY_NEAR(eventsOf(run, 2)[0].second, 3 * 0.3 * g / 6, 1e-8);
        VERIFY_NEAR(run.value("top.friction", 2), 0.3 * g, 1e-10);
    }

    void aBlockPushesAnother() {
        Run run = problem(
            "[bodies]\n"
            "a = { shape = 'block', size = [0.3, 0.3, 0.2], mass = 2, position = [0, 0, 0.1], force = [12, 0, 0] }\n"
            "b = { shape = 'block', size = [0.3, 0.3, 0.2], mass = 1, position = [0.3, 0, 0.1] }\n" +
            floorAndContacts +
            "all = { between = ['a', 'ground'], friction = 0.1 }\n"
            "other = { between = ['b', 'ground'], friction = 0.1 }\npush = { between = ['b', 'a'] }");
        VERIFY_NEAR(run.value("push.normal", 1), 4, 1e-10);
        VERIFY_NEAR(run.value("a.x", 1), (12 - 0.3 * g) / 6, 1e-11);
    }

    void shapesRollDownASlopeByTheirInertia() {
        for (const auto& [shape, k] : std::map<std::string, double>{{"'ball'", 0.4},
                                                                    {"'shell'", 2.0 / 3},
                                                                    {"'disk'", 0.5},
                                                                    {"'hoop'", 1},
                                                                    {"'cylinder', length = 0.3", 0.5}}) {
            Run run =
                problem("[bodies]\nb = { shape = " + shape +
                        ", radius = 0.1, axis = [0, 1, 0], mass = 2, position = ['0.1*sin(0.3)', 0, '0.1*cos(0.3)'] }\n"
                        "slope = { shape = 'plane', orientation = [['y', 0.3]] }\n[contacts]\nc = { between = ['b', "
                        "'slope'], friction = 0.3 }");
            VERIFY_NEAR(run.value("b.x_dot", 1), g * std::sin(0.3) * std::cos(0.3) / (1 + k), 1e-11);
            VERIFY_NEAR(run.value("c.friction", 1), 2 * g * std::sin(0.3) * k / (1 + k), 1e-10);
        }
    }

    /// With friction at both ends and at 45°, it stands if μ ≥ √2 − 1. Its forces are then undetermined.
    void aLadderStandsWhereverSomeSharingOfItsLoadLetsIt() {
        const std::string ladder =
            "[parameters]\nmu = 0\n[bodies]\nr = { shape = 'rod', mass = 1, from = [1, 0, 0], to = [0, 0, 1] }\n"
            "wall = { shape = 'plane', axis = [1, 0, 0] }\n" +
            floorAndContacts +
            "foot = { between = ['r', 'ground'], friction = 'mu' }\ntop = { between = ['r', 'wall'], friction = 'mu' }";
        Run stands = problem(ladder, {{"mu", "0.4143"}});
        VERIFY_NEAR(stands.value("r.x", 3), 0.5, 1e-12);
        QVERIFY(std::isnan(stands.value("foot.normal", 3)));
        QVERIFY(problem(ladder, {{"mu", "0.4142"}}).value("r.x", 3) > 0.5001);
    }

    void aWeightDragsABlockOverATable() {
        Run run =
            problem("[particles]\nw = { mass = 1, position = [1.1, 0, -0.5] }\n[strings]\ns = { path = ['b', { round = "
                    "'pulley' }, 'w'] }\n"
                    "[bodies]\nb = { shape = 'block', size = [0.3, 0.2, 0.2], mass = 2, position = [0, 0, 0.1] }\n"
                    "pulley = { shape = 'disk', radius = 0.1, axis = [0, 1, 0], position = [1, 0, 0] }\n" +
                    floorAndContacts + "c = { between = ['b', 'ground'], friction = 0.2 }");
        const double a = g * (1 - 0.2 * 2) / 3;
        VERIFY_NEAR(run.value("b.x", 0.8), a * 0.32, 1e-11);
        VERIFY_NEAR(run.value("s.tension", 0.8), g - a, 1e-10);
        QCOMPARE(namesOfEvents(run, 5), "s.ends");
    }

    void aSpoolRollsTowardsThePull() {
        Run run = problem(
            "[particles]\nw = { mass = 0.2, position = [1.1, 0, -0.5] }\n"
            "[strings]\ns = { path = [{ round = 'spool', radius = 0.1, side = [0, 0, -1] }, { round = 'pulley' }, 'w'] "
            "}\n"
            "[bodies]\nspool = { shape = 'disk', radius = 0.2, mass = 1, axis = [0, 1, 0], position = [0, 0, 0.2] }\n"
            "pulley = { shape = 'disk', radius = 0.1, axis = [0, 1, 0], position = [1, 0, 0] }\n" +
            floorAndContacts + "c = { between = ['spool', 'ground'], friction = 0.6 }");
        VERIFY_NEAR(run.value("spool.x_dot", 1), 0.2 * g / 2 / (1.5 + 0.2 / 4), 1e-11);
    }

    void aStringGoesSlackWhenOneWeightLands() {
        Run run = problem(
            "[particles]\na = { mass = 1, position = [-0.2, 0, -2.5] }\nb = { mass = 2, position = [0.2, 0, -2.5] }\n"
            "[strings]\ns = { path = ['a', { round = 'pulley' }, 'b'] }\n"
            "[bodies]\npulley = { shape = 'disk', radius = 0.2, axis = [0, 1, 0] }\nground = { shape = 'plane', "
            "position = [0, 0, -3] }\n"
            "[contacts]\nc = { between = ['b', 'ground'] }");
        const double speed = std::sqrt(g / 3);
        VERIFY_NEAR(run.value("a.z", 1 / speed + speed / g), -2 + speed * speed / (2 * g), 1e-11);
        VERIFY_NEAR(run.value("b.z_dot", 1 / speed + 2 * speed / g + 0.01), speed / 3 - 0.01 * g / 3, 1e-10);
    }

    void aTautStringWithoutLoadHasNoEvents() {
        Run run = runOf("[particles]\na = { mass = 1, position = [-0.2, 0, -2.5], velocity = [0, 0, 0.3] }\nb = { mass "
                        "= 2, position = [0.2, 0, -2.5] }\n"
                        "[bodies]\npulley = { shape = 'disk', radius = 0.2, axis = [0, 1, 0] }\n[strings]\ns = { path "
                        "= ['a', { round = 'pulley' }, 'b'] }");
        VERIFY_NEAR(run.value("b.z_dot", 5), -0.3, 1e-14);
        QCOMPARE(namesOfEvents(run, 5), "");
    }

    /// Its small swings have ω² = (mgd + k)/I.
    void aBallWeldedToAHingedRodSwingsWithIt() {
        Run run = problem(
            "[bodies]\nr = { shape = 'rod', mass = 1, from = [0, 0, 0], to = [0, 0, -1], spin = [0, 1e-6, 0] }\n"
            "b = { shape = 'ball', radius = 0.1, mass = 2, position = [0, 0, -1.1] }\n[joints]\n"
            "h = { kind = 'hinge', between = ['r'], at = [0, 0, 0], axis = [0, 1, 0], stiffness = 2 }\n"
            "w = { kind = 'weld', between = ['b', 'r'], at = [0, 0, -1] }");
        const double omega = std::sqrt((2.7 * g + 2) / (1.0 / 3 + 2 * 1.21 + 0.008));
        VERIFY_NEAR(1e6 * run.value("h.angle", 3), std::sin(3 * omega) / omega, 1e-8);
    }

    void aBallNeedsMoreHeightToLoopThanAParticle() {
        const std::string loop =
            "[parameters]\nh = 1.5\n[bodies]\nb = { shape = 'ball', radius = 0.05, mass = 1, position = "
            "['0.05*sin(45deg)', 0, 'h'] }\n"
            "[tracks.rail]\nrider = 'b'\nholds = 'side'\nfriction = 'rough'\nstart = [0, 0, 'h - "
            "0.05*cos(45deg)']\nheading = '-45deg'\n"
            "pieces = [{ line = '(h - 0.05*cos(45deg) - 1 + cos(45deg))/sin(45deg)' }, { arc = '45deg', radius = 1 }, "
            "{ arc = '360deg', radius = 0.5 }, { line = 50 }]";
        Run above = problem(loop, {{"h", "0.05 + 2.7*0.45 + 1e-6"}});
        QCOMPARE(namesOfEvents(above, 3), "");
        Run below = problem(loop, {{"h", "0.05 + 2.7*0.45 - 1e-6"}});
        QVERIFY(namesOfEvents(below, 3).startsWith("rail.release"));
    }

    void aRiderLandsInTheLoopThatItLeft() {
        Run run = runOf("bodies/loop.toml");
        VERIFY_RUNS(run, 5);
        QCOMPARE(namesOfEvents(run, 5), "rail.release rail.impact rail.release");
        const double landing = eventsOf(run, 5)[1].second - eventsOf(run, 5)[0].second;
        VERIFY_NEAR(landing, 4 * std::sqrt(g * 0.5 * 2 / 3) * std::sqrt(5.0) / 3 / g, 1e-9);
    }

    void aHollowCornerOfATrackTakesTheSpeedAcrossIt() {
        Run run =
            problem("[particles]\nb = { mass = 1, position = [0, 0, 1] }\n[tracks.rail]\nrider = 'b'\nholds = 'side'\n"
                    "pieces = [{ line = [1, 0, 0] }, { line = [9, 0, 0] }]");
        VERIFY_NEAR(run.value("b.x_dot", 1), std::sqrt(g), 1e-10);
    }

    void aBeadOnACycloidKeepsItsPeriod() {
        Run run = problem(
            "[particles]\nb = { mass = 1, position = ['1 - sin(1)', 0, 'cos(1)'] }\n[tracks.wire]\nrider = 'b'\n"
            "pieces = [{ curve = ['u - sin(u)', 0, 'cos(u)'], from = 0.5, to = 5.8 }]");
        VERIFY_NEAR(run.value("b.x", pi / std::sqrt(g)), pi, 1e-10);
        VERIFY_NEAR(run.value("wire.s", pi / std::sqrt(g)), 4 * std::cos(0.25), 1e-9);
    }

    void aBlockLeavesAWedgeOverItsTip() {
        Run run =
            problem("[parameters]\na = 'atan(0.5)'\n[bodies]\nw = { shape = 'wedge', size = [2, 0.5, 1], mass = 3 }\n"
                    "b = { shape = 'block', size = [0.3, 0.3, 0.2], mass = 1, position = ['-0.6 + 0.1*sin(a)', 0, '0.8 "
                    "+ 0.1*cos(a)'], orientation = [['y', 'a']] }\n" +
                    floorAndContacts +
                    "slope = { between = ['b', 'w'], friction = 0.1 }\nbase = { between = ['w', 'ground'] }\nc = { "
                    "between = ['b', 'ground'] }");
        VERIFY_RUNS(run, 3);
        VERIFY_NEAR(run.value("b.x_dot", 3) + 3 * run.value("w.x_dot", 3), 0, 1e-9);
        QVERIFY(run.value("b.x_dot", 3) > 2);
    }

    void aBlockTopplesOffATableOnlyInAPlane() {
        QFETCH_GLOBAL(bool, isInPlane);
        Run run = problem(
            "[bodies]\nb = { shape = 'block', size = [0.2, 0.2, 0.1], mass = 1, position = [0, 0, 1.05], velocity = "
            "[2.2, 0, 0] }\n"
            "table = { shape = 'block', size = [2, 1, 1], position = [0, 0, 0.5] }\n" +
            floorAndContacts +
            "top = { between = ['b', 'table'], friction = 0.2 }\nc = { between = ['b', 'ground'], friction = 0.5 }");
        if (!isInPlane) {
            VERIFY_CONTAINS(run.ending(2).value().failure.text().c_str(), "meets an edge or a curved side of 'table'");
            return;
        }
        VERIFY_RUNS(run, 2);
        VERIFY_NEAR(run.value("b.z", 2), 0.05, 1e-11);
    }

    void aBlowPassesThroughACradle() {
        std::string balls = "[bodies]\n";
        std::string strings = "[contacts]\nhit = { between = ['b0', 'b1', 'b2', 'b3'], restitution = 1 }\n[strings]\n";
        for (int i = 0; i < 4; ++i) {
            const QString x = QString::number(0.2 * i);
            balls += QString("b%1 = { shape = 'ball', radius = 0.1, mass = 1, position = [%2] }\n")
                         .arg(i)
                         .arg(i == 0 ? "-0.6, 0, -0.8" : x + ", 0, -1")
                         .toStdString();
            strings += QString("s%1 = { path = [[%2, 0, 0], 'b%1'] }\n").arg(i).arg(x).toStdString();
        }
        Run run = problem(balls + strings);
        const double blow = eventsOf(run, 1).at(0).second;
        VERIFY_NEAR(run.value("b3.x", 2 * blow), 1.2, 1e-10);
        VERIFY_NEAR(run.value("b0.x", 2 * blow), 0, 1e-10);
    }

    void aBlockThatStartsInsideASlopeIsMovedOntoIt() {
        for (const std::string height : {"0.61", "0.55"}) {
            Run run = problem("start = 'nearest'\n[bodies]\nramp = { shape = 'wedge', size = [2, 0.5, 1] }\n"
                              "b = { shape = 'block', size = [0.3, 0.2, 0.2], mass = 2, orientation = [['y', "
                              "'atan(0.5)']], position = [0, 0, " +
                              height +
                              "] }\n"
                              "[contacts]\nc = { between = ['b', 'ramp'], friction = 0.6 }");
            VERIFY_RUNS(run, 1);
            VERIFY_NEAR(run.value("b.x", 1) + 2 * run.value("b.z", 1), 1 + 0.1 * std::sqrt(5.0), 1e-12);
            VERIFY_NEAR(run.value("c.normal", 1), 4 * g / std::sqrt(5.0), 1e-10);
        }
    }

    /// At the radius r it needs r·√(α² + ω⁴) per unit mass.
    void aCoinRidesOnATurntable() {
        for (const std::string table : {"'disk'", "'cylinder', length = 0.1, position = [0, 0, -0.05]"}) {
            for (const std::string coin :
                 {"[particles]\ncoin = { position = [0.3, 0, 0]",
                  "coin = { shape = 'block', size = [0.04, 0.04, 0.01], position = [0.3, 0, 0.005]",
                  "coin = { shape = 'disk', radius = 0.02, position = [0.3, 0, 0]"}) {
                Run run = runOf(joined(
                    {"gravity = 9.81\n[bodies]\ntable = { radius = 0.5, turns = [['z', 't^2/2']], shape = ", table,
                     " }\n", coin, ", mass = 1 }\n[contacts]\nc = { between = ['table', 'coin'], friction = 0.3 }"},
                    ""));
                VERIFY_RUNS(run, 2);
                VERIFY_NEAR(run.value("coin.x", 2), 0.3 * std::cos(2.0), 1e-11);
                VERIFY_NEAR(run.value("c.friction", 2), 0.3 * std::sqrt(17.0), 1e-10);
            }
        }
    }

    /// The impulse is 2v / (1/m + 1/M + d²/I).
    void aPuckStrikesARod() {
        for (const std::string puck : {"plane = 'xy'\n[bodies]\npuck = { shape = 'disk', radius = 0.04",
                                       "[bodies]\npuck = { shape = 'ball', radius = 0.04"}) {
            Run run = runOf(puck + ", mass = 0.5, position = [-0.5, 0.4, 0], velocity = [2, 0, 0] }\n"
                                   "r = { shape = 'rod', mass = 1, from = [0, -0.5, 0], to = [0, 0.5, 0] }\n"
                                   "[contacts]\nc = { between = ['r', 'puck'], restitution = 1 }");
            VERIFY_NEAR(run.value("r.x_dot", 0.25), 4 / (3 + 0.16 * 12), 1e-11);
        }
    }

    /// Its circle is steady where m v²/r = Mg.
    void aWeightThroughAHoleKeepsAPuckOnItsCircle() {
        Run run = runOf("gravity = 9.81\n[particles]\npuck = { mass = 1, position = [0.5, 0, 0], velocity = [0, "
                        "'sqrt(9.81)', 0] }\n"
                        "w = { mass = 2, position = [0, 0, -0.5] }\n[strings]\ns = { path = ['puck', [0, 0, 0], 'w'] "
                        "}\n[bodies]\n" +
                        floorAndContacts + "c = { between = ['puck', 'ground'] }");
        VERIFY_NEAR(run.value("w.z", 3), -0.5, 1e-11);
        VERIFY_NEAR(run.value("s.tension", 3), 2 * g, 1e-10);
    }

    void aStringOverANailEndsWhenAWeightReachesIt() {
        Run run =
            problem("[particles]\na = { mass = 1, position = [0, 0, -1] }\nb = { mass = 2, position = [0, 0, -1.5] }\n"
                    "[strings]\ns = { path = ['a', [0, 0, 0], 'b'] }");
        VERIFY_NEAR(run.value("a.z_ddot", 0.5), g / 3, 1e-11);
        QCOMPARE(namesOfEvents(run, 2), "s.ends");
    }

    void aCableHoldsTheEndOfABoom() {
        Run run = problem("[bodies]\nbeam = { shape = 'rod', mass = 10, from = [0, 0, 0], to = [2, 0, 0] }\n"
                          "[joints]\npin = { kind = 'hinge', between = ['beam'], at = 'beam.from', axis = [0, 1, 0] }\n"
                          "[strings]\ncable = { path = ['beam.to', [0, 0, 1.5]] }");
        VERIFY_NEAR(run.value("cable.tension", 1), 5 * g / 0.6, 1e-10);
    }

    void aPulleyMayBeEverSoLight() {
        for (const char* mass : {"1e-3", "1e-6", "1e-9", "1e-12", "1e-20"}) {
            Run run =
                problem(std::string("[bodies]\np = { shape = 'disk', radius = 0.2, axis = [0, 1, 0], mass = ") + mass +
                        " }\n[particles]\na = { mass = 3, position = [-0.2, 0, -3] }\nb = { mass = 1, position = [0.2, "
                        "0, -3] }\n"
                        "[joints]\nh = { kind = 'hinge', between = ['p'], axis = [0, 1, 0] }\n[strings]\nrope = { path "
                        "= ['a', { round = "
                        "'p' }, 'b'] }");
            const double fall = 2 * g / (4 + QString(mass).toDouble() / 2);
            VERIFY_RUNS(run, 0.5);
            VERIFY_NEAR(run.value("a.z_dot", 0.5), -fall / 2, 1e-10);
            VERIFY_NEAR(run.value("rope.tension1", 0.5), 3 * (g - fall), 1e-10);
        }
    }

    void painlevesRodSaysSo() {
        VERIFY_CONTAINS(complaintOf([] {
                            problem("[bodies]\nr = { shape = 'rod', mass = 1, from = [0, 0, 0], to = ['cos(1.1)', 0, "
                                    "'sin(1.1)'], velocity = [-5, 0, 0] }\n" +
                                    floorAndContacts + "c = { between = ['r', 'ground'], friction = 2 }");
                        }),
                        "Painlevé");
    }

    void aDraggedBodyStaysOnItsConstraints() {
        Run run = problem("[bodies]\nr = { shape = 'rod', mass = 1, from = [0, 0, 0], to = [2, 0, 0] }\n"
                          "[joints]\nh = { kind = 'hinge', between = ['r'], at = [0, 0, 0], axis = [0, 1, 0] }",
                          {{"r-shift-x", "2"}, {"r-shift-z", "-4"}});
        VERIFY_NEAR(run.value("r.x", 0), 0.6, 1e-4);
        VERIFY_NEAR(run.value("r.z", 0), -0.8, 1e-4);
        VERIFY_NEAR(run.value("constraint_error", 0), 0, 1e-13);
        VERIFY_RUNS(run, 2);
    }

    void aDraggedStringKeepsItsLength() {
        const std::string bob = "[particles]\np = { mass = 1, position = [-0.6, 0, -0.8] }\n[strings]\n";
        const std::string peg = bob + "s = { path = [[0, 0, 0], { peg = [0, 0, -0.5] }, 'p'] }";
        Run free = problem(peg, {{"p-shift-x", "0.5"}});
        VERIFY_NEAR(std::hypot(free.value("p.x", 0), free.value("p.z", 0)), 1, 1e-12);
        Run caught = problem(peg, {{"p-shift-x", "1"}});
        QVERIFY(caught.value("p.x", 0) > 0.3);
        VERIFY_NEAR(std::hypot(caught.value("p.x", 0), caught.value("p.z", 0) + 0.5), 0.5, 1e-12);

        Run ringed = problem(bob + "s = { path = [[-1, 0, 0], [0, 0, 0], 'p'] }", {{"p-shift-x", "1"}});
        QVERIFY(ringed.value("p.x", 0) > 0.3);
        VERIFY_NEAR(std::hypot(ringed.value("p.x", 0), ringed.value("p.z", 0)), 1, 1e-12);
    }
};

QTEST_APPLESS_MAIN(BodiesTest)
#include "bodies_test.moc"

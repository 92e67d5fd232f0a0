// The motion depends neither on the units that a problem is typed in, nor on how its formulas are written.

#include "core/support/text.h"
#include "tests/support.h"

#include <random>

using namespace clab;
using namespace clab::testing;

namespace {

/// Each is typed in the units M, L and T, and has the coordinate x, which is a length. V, A and E are derived from
/// those.
const std::map<std::string, std::string> problems{
    {"string pendulum",
     "[coordinates]\nx = { value = 0, rate = '5.9*V' }\nz = '-L'\n[energy]\nkinetic = 'M*(x_dot^2 + z_dot^2)/2'\n"
     "potential = '10*M*A*z'\n[constraints]\nlink = { rule = 'x^2 + z^2 <= L^2', restitution = 0.6 }"},
    {"orbit", "[coordinates]\nx = 'L'\nphi = { value = 0, rate = '0.4/T' }\n[energy]\n"
              "kinetic = 'M*(x_dot^2 + x^2*phi_dot^2)/2'\npotential = '-E*L/x'"},
    {"yo-yo on a rough floor",
     "[coordinates]\nx = { value = 0, rate = 'V' }\nz = 'L'\nphi = { value = 0, rate = '-3/T' }\n[energy]\n"
     "kinetic = 'M*(x_dot^2 + z_dot^2 + 0.4*L^2*phi_dot^2)/2'\npotential = 'M*A*(10*z + x)'\n[constraints]\n"
     "floor = { rule = 'z >= 0', restitution = 0.5, slip = ['x_dot - L*phi_dot'] }"},
    {"sleigh", "[coordinates]\nx = { value = 0, rate = 'V' }\ny = 0\nphi = { value = 0, rate = '2/T' }\n[energy]\n"
               "kinetic = 'M*(x_dot^2 + y_dot^2 + L^2*phi_dot^2)/2'\npotential = 'M*A*x'\n[constraints]\n"
               "blade = 'y_dot*cos(phi) = x_dot*sin(phi)'"},
    {"piston", "[coordinates]\nx = 'L'\n[energy]\nkinetic = 'M*x_dot^2/2'\npotential = '10*M*A*x'\n[constraints]\n"
               "piston = { rule = 'x >= 0.1*L*sin(5*t/T)', restitution = 0.5 }"},
    {"pulse and drag", "[coordinates]\nx = { value = 0, force = '100*M*A*exp(-((t/T - 1)/0.01)^2)', "
                       "drag = '-M/L*sqrt(2*x_dot^2)*x_dot' }\n[energy]\nkinetic = 'M*x_dot^2/2'"},
    {"stiff creep", "[coordinates]\nx = { value = 'L', drag = '-1e7*M/T*x_dot' }\n[energy]\nkinetic = 'M*x_dot^2/2'\n"
                    "potential = '3e6*M/T^2*x^2'"},
    {"groove", "[coordinates]\nx = 'L'\nz = '2*L'\n[energy]\nkinetic = 'M*(x_dot^2 + z_dot^2)/2'\n"
               "potential = '10*M*A*z'\n[constraints]\nv = { rule = 'z >= abs(x - L/3)/2', restitution = 0.4 }"},
    {"dry friction and a step",
     "[coordinates]\nx = { value = '2*L', drag = '-M*A*x_dot/abs(x_dot)' }\n[energy]\nkinetic = 'M*x_dot^2/2'\n"
     "potential = '8*M/T^2*x^2 + E*(x - L)/abs(x - L)/3'"},
    {"held at the origin", "[coordinates]\nx = { value = 0, force = '3*M*A*max(0, t/T - 1)' }\nz = "
                           "0\n[energy]\nkinetic = 'M*(x_dot^2 + z_dot^2)/2'\n"
                           "potential = '10*M*A*z'\n[constraints]\na = 'z >= 0.3*x'\nb = 'z >= -0.7*x'"},
    {"slider-crank through its flat position",
     "[coordinates]\nx = { value = 'L', rate = '-2*V*tan(pi/3)' }\nphi = { value = 'pi/3', rate = '2/T' }\n[energy]\n"
     "kinetic = 'M*(x_dot^2 + L^2*phi_dot^2)/2'\n[constraints]\nrod = '(x - L*cos(phi))^2 + (L*sin(phi))^2 = L^2'"}};

Run scaled(const std::string& problem, double mass, double length, double time) {
    return runOf("duration = " + exactText(3 * time) + "\n[parameters]\nM = '" + exactText(mass) + "'\nL = '" +
                 exactText(length) + "'\nT = '" + exactText(time) +
                 "'\n[definitions]\nV = 'L/T'\nA = 'V/T'\nE = 'M*V^2'\n" + problem);
}

/// A function of u that is made of others, each written in one of its ways.
QString formulaOf(std::mt19937& shape, std::mt19937& spelling, int depth) {
    static const std::vector<QStringList> functions{
        {"abs(#)", "max(#, -#)", "sqrt(#^2)", "-min(#, -#)", "#^2/abs(#)", "(#^2)^0.5"},
        {"max(#, 0.3)", "(# + 0.3 + abs(# - 0.3))/2", "0.3 - min(0, 0.3 - #)"},
        {"tanh(20*#)", "sinh(20*#)/cosh(20*#)", "2/(1 + exp(-40*#)) - 1", "(exp(40*#) - 1)/(exp(40*#) + 1)"},
        {"exp(-(30*#)^2)", "1/exp(900*#*#)", "2^(-900*#^2/log(2))", "exp(-#^2)^900"},
        {"atan(5*#)", "atan2(5*#, 1)", "asin(5*#/sqrt(1 + 25*#^2))", "pi/2 - atan2(1, 5*#)"},
        {"abs(sin(2*#))", "sqrt(sin(2*#)^2)", "2*abs(sin(#)*cos(#))"},
        {"#^3", "#*#*#", "#*abs(#)^2"}};
    if (depth == 0)
        return QString("(u - %1)").arg(draw(shape) - 0.5);
    const QStringList& ways = functions[shape() % functions.size()];
    QString way = ways[static_cast<qsizetype>(spelling() % ways.size())];
    return "(" + way.replace("#", formulaOf(shape, spelling, depth - 1)) + QString(" - %1)").arg(draw(shape) / 4);
}

} // namespace

class InvarianceTest : public QObject {
    Q_OBJECT

private slots:
    void otherUnitsGiveTheSameMotion_data() {
        QTest::addColumn<QString>("problem");
        for (const auto& [name, text] : problems)
            QTest::newRow(name.c_str()) << QString::fromStdString(text);
    }

    void otherUnitsGiveTheSameMotion() {
        QFETCH(QString, problem);
        Run plain = scaled(problem.toStdString(), 1, 1, 1);
        VERIFY_RUNS(plain, 3);
        std::mt19937 random(1);
        for (unsigned turn = 0; turn < 28; ++turn) {
            // The corners first.
            const auto unit = [&](unsigned bit) {
                return std::pow(10.0, turn < 8 ? (turn & bit) != 0 ? 15 : -15 : 30 * draw(random) - 15);
            };
            const double mass = unit(1);
            const double length = unit(2);
            const double time = unit(4);
            const auto note = qScopeGuard([&] {
                if (QTest::currentTestFailed())
                    qInfo("M = %g, L = %g, T = %g", mass, length, time);
            });
            Run run = scaled(problem.toStdString(), mass, length, time);
            VERIFY_RUNS(run, 3 * time);
            const double energy = mass * length * length / (time * time);
            for (const double t : {0.77, 1.9, 3.0}) {
                VERIFY_NEAR(run.value("x", t * time) / length, plain.value("x", t), 1e-9);
                VERIFY_NEAR(run.value("x_dot", t * time) / length * time, plain.value("x_dot", t), 1e-8);
                VERIFY_NEAR(run.value("dissipated", t * time) / energy, plain.value("dissipated", t),
                            1e-9 * (1 + plain.value("dissipated", t)));
            }
            // The cost is the motion's, and not that of its seconds.
            QVERIFY(run.stateAt(3 * time).steps <= 2 * plain.stateAt(3).steps + 100);
        }
    }

    void aHugeBystanderChangesNothing_data() { otherUnitsGiveTheSameMotion_data(); }

    void aHugeBystanderChangesNothing() {
        QFETCH(QString, problem);
        Run alone = scaled(problem.toStdString(), 1, 1e-9, 1);
        problem.replace("[coordinates]", "[coordinates]\nsun = { value = 1.5e11, rate = 3e4 }")
            .replace("kinetic = '", "kinetic = '1e30*sun_dot^2 + ");
        Run beside = scaled(problem.toStdString(), 1, 1e-9, 1);
        for (const double t : {0.77, 1.9, 3.0})
            VERIFY_NEAR(beside.value("x", t), alone.value("x", t), 1e-18);
    }

    void aSlackRopeFarFromTheOriginIsSlack() {
        const std::string craft = "[coordinates]\na = 1.5e11\nb = { value = '1.5e11 + 5', rate = 0.1 }\n[energy]\n"
                                  "kinetic = 'a_dot^2 + b_dot^2'\n[channels]\ns = 'b - a'\n[constraints]\n";
        const auto joinedBy = [&](const QString& rule) { return runOf(craft + rule.toStdString()); };
        for (const char* length : {"(b - a)^2/10", "b - a", "sqrt((b - a)^2)"}) {
            VERIFY_NEAR(joinedBy(QString("rope = '%1 <= 10'").arg(length)).value("s", 10), 6, 1e-4);
            VERIFY_CONTAINS(complaintOf([&] { joinedBy(QString("rod = '%1 = 10'").arg(length)); }), "violates 'rod'");
        }
    }

    void otherSpellingsGiveTheSameMotion() {
        for (int seed = 0; seed < 150; ++seed) {
            const auto written = [seed](int way) {
                std::mt19937 shape(seed);
                std::mt19937 spelling(1000 * seed + way);
                const std::string f = formulaOf(shape, spelling, 1 + seed / 2 % 2).toStdString();
                return seed % 2 == 0 ? "[definitions]\nu = 't - 1'\n" + onALine("value = 0, force = '" + f + "'")
                                     : "[definitions]\nu = 'x'\n" +
                                           onALine("value = -1, rate = 2", "potential = 'x^2 + " + f + "/2'");
            };
            Run first = runOf(written(0));
            for (int way = 1; way < 4; ++way) {
                const auto note = qScopeGuard([&] {
                    if (QTest::currentTestFailed())
                        qInfo("%s\n%s", written(0).c_str(), written(way).c_str());
                });
                Run other = runOf(written(way));
                VERIFY_RUNS(other, 2);
                VERIFY_NEAR(other.value("x", 2), first.value("x", 2), 1e-9);
            }
        }
    }
};

QTEST_APPLESS_MAIN(InvarianceTest)
#include "invariance_test.moc"

// What holds for any assembly, tried on seeded random ones.

#include "core/integration/dynamics.h"
#include "core/support/text.h"
#include "tests/support.h"

#include <QRegularExpression>

using namespace clab;
using namespace clab::testing;

namespace {

using Place = std::array<double, 3>;

/// Writes a model file.
class RandomAssembly {
public:
    RandomAssembly(int seed, bool isInPlane) : m_random(seed), m_isInPlane(isInPlane) {}

    /// Bodies that act only on one another.
    std::string freeChain() {
        for (int i = 0; i < 3; ++i) {
            addBody(i, {1.0 * i, 0, between(-0.2, 0.2)}, i == 0);
            if (i > 0)
                addLink(i);
        }
        return text("");
    }

    /// Balls that are thrown at one another.
    std::string freeCollision() {
        for (int i = 0; i < 3; ++i) {
            const Place at{0.5 * (i - 1), m_isInPlane ? 0 : between(-0.1, 0.1), between(-0.1, 0.1)};
            m_lines << line(
                "bodies.b%1 = { shape = 'ball', radius = %2, mass = %3, position = %4, velocity = %5, spin = %6 }", i,
                between(0.1, 0.2), mass(), at, Place{-2 * at[0], 0, 0}, spin());
        }
        m_lines << "contacts.c = { between = ['b0', 'b1', 'b2'], " + surfaces() + " }";
        return text("");
    }

    /// Bodies that are dropped on a slope, and may be linked.
    std::string onASlope() {
        m_lines << line("bodies.ground = { shape = 'plane', orientation = [['y', %1]] }", between(0, 0.3));
        for (int i = 0; i < 2; ++i) {
            addBody(i, {1.0 * i, 0, between(0.5, 0.7)}, i == 0);
            m_lines << QString("contacts.c%1 = { between = ['b%1', 'ground'], %2 }").arg(i).arg(surfaces());
        }
        if (pick(3) > 0)
            addLink(1);
        return text("gravity = 9.81\n");
    }

    std::vector<double> masses;

private:
    static QString written(double value) { return QString::number(value); }
    static QString written(const Place& p) { return QString("[%1, %2, %3]").arg(p[0]).arg(p[1]).arg(p[2]); }

    template <typename... Values>
    static QString line(const char* pattern, const Values&... values) {
        return QString(pattern).arg(written(values)...);
    }

    double between(double low, double high) { return std::round(1000 * std::lerp(low, high, draw(m_random))) / 1000; }
    std::size_t pick(std::size_t count) { return m_random() % count; }
    double mass() { return masses.emplace_back(between(0.5, 3)); }
    Place inPlane(double size) {
        return {between(-size, size), m_isInPlane ? 0 : between(-size, size), between(-size, size)};
    }
    Place spin() { return m_isInPlane ? Place{0, between(-5, 5), 0} : inPlane(5); }

    QString surfaces() {
        const double kinetic = between(0.05, 0.5);
        const double excess = between(0, 0.1);
        return line("friction = [%1, %2], restitution = %3", kinetic + excess, kinetic,
                    pick(2) == 0 ? 0 : between(0, 0.7));
    }

    void addBody(int index, const Place& at, bool isThrown) {
        const std::array shapes{"'ball', radius = 0.2",
                                "'block', size = [0.5, 0.3, 0.2]",
                                "'ellipsoid', radii = [0.3, 0.2, 0.15]",
                                "'cylinder', radius = 0.15, length = 0.4",
                                "'wedge', size = [0.4, 0.3, 0.2]",
                                "'cone', radius = 0.15, length = 0.3"};
        m_lines << QString("bodies.b%1.shape = %2")
                       .arg(index)
                       .arg(QString(shapes.at(pick(shapes.size())))
                                .replace(QRegularExpression(", (?=[a-z])"), QString("\nbodies.b%1.").arg(index)));
        m_lines << line("bodies.b%1.mass = %2\nbodies.b%1.position = %3\nbodies.b%1.points.eye = [0.1, 0, 0.05]", index,
                        mass(), at);
        m_lines << line("bodies.b%1.orientation = [[%2, %3]]", index, m_isInPlane ? Place{0, 1, 0} : inPlane(1),
                        between(-2, 2));
        if (isThrown) {
            m_lines << line("bodies.b%1.velocity = %2", index, inPlane(2));
            m_lines << line("bodies.b%1.spin = %2", index, spin());
        }
    }

    void addLink(int index) {
        const std::size_t kind = pick(6);
        if (kind == 4) {
            m_lines << line("strings.l%1 = { path = ['b%1.eye', 'b%2.eye'], restitution = %3 }", index, index - 1,
                            between(0, 0.7));
        } else if (kind == 5) {
            m_lines << line(
                "springs.l%1 = { between = ['b%1.eye', 'b%2.eye'], stiffness = 20, length = 0.9, damping = %3 }", index,
                index - 1, between(0, 1));
        } else {
            const Place axis = m_isInPlane && kind != 2 ? Place{0, 1, 0} : inPlane(1);
            m_lines << line("joints.l%1 = { kind = '#', between = ['b%1', 'b%2'], at = %3, axis = %4 }", index,
                            index - 1, Place{index - 0.5, 0, 0.6}, axis)
                           .replace('#', std::array{"hinge", "ball", "slider", "weld"}.at(kind));
        }
    }

    std::string text(const std::string& top) const {
        return top + (m_isInPlane ? "plane = 'xz'\n" : "") + m_lines.join('\n').toStdString();
    }

    std::mt19937 m_random;
    bool m_isInPlane;
    QStringList m_lines;
};

/// The momentum, and then the angular momentum about the origin.
std::array<double, 6> momentaOf(Run& run, const std::vector<double>& masses, double time) {
    std::array<double, 6> sums{};
    for (std::size_t body = 0; body < masses.size(); ++body) {
        const auto read = [&](const char* stem, std::size_t axis, const char* ending) {
            return run.value("b" + std::to_string(body) + stem + "xyz"[axis % 3] + ending, time);
        };
        for (std::size_t i = 0; i < 3; ++i) {
            sums.at(i) += masses[body] * read(".", i, "_dot");
            sums.at(3 + i) +=
                read(".angular_momentum_", i, "") + masses[body] * (read(".", i + 1, "") * read(".", i + 2, "_dot") -
                                                                    read(".", i + 2, "") * read(".", i + 1, "_dot"));
        }
    }
    return sums;
}

} // namespace

class AssembliesTest : public QObject {
    Q_OBJECT

    static constexpr double duration = 2;

    static void addSeeds() {
        QTest::addColumn<int>("seed");
        for (const int seed :
             {91, 338}) // a slip that is forced through zero, and a string that only friction keeps taut
            QTest::addRow("hard %d", seed) << seed;
        for (int seed = 0; seed < (qEnvironmentVariableIsSet("CONSTRAINT_LAB_THOROUGH") ? 600 : 40); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// After each step: no wall is entered or pulls, and friction stays in its cone and only takes energy.
    static QString firstFault(Run& run) {
        Dynamics dynamics(run.equations());
        double dissipated = 0;
        for (double time = 0; time < duration; time = run.endOfStep(time)) {
            const State state = run.stateAt(time);
            const double energy = 1 + state.scales.energy;
            if (!dynamics.solve(state) ||
                state.values[run.equations().state().dissipated] < dissipated - 1e-10 * energy)
                return QString("energy comes back at %1").arg(time);
            dissipated = state.values[run.equations().state().dissipated];
            for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
                if (const QString fault = faultOf(dynamics, c); !fault.isEmpty())
                    return QString("%1 %2 at %3").arg(dynamics.constraints()[c].name.c_str(), fault).arg(time);
        }
        return {};
    }

    static QString faultOf(const Dynamics& dynamics, std::size_t c) {
        if (!dynamics.constraints()[c].is<OneSided>() || dynamics.phase().contacts[c] == Contact::Absent)
            return {};
        const std::size_t row = dynamics.equations().rowsOf(c).first;
        const double noise = 1e-7 * (1 + dynamics.multiplierScale(row));
        if (dynamics.gaps()[c] < -1e-8 || dynamics.multiplier(row) < -noise)
            return "is entered, or pulls";
        if (dynamics.phase().grips[c] == Grip::None)
            return {};
        const Tangential friction = dynamics.frictionOf(c);
        const Tangential slip = dynamics.slip(c);
        const bool slides = isSliding(dynamics.phase().grips[c]);
        const double limit = dynamics.load(c) * dynamics.coefficient((slides ? dynamics.layout().kineticFriction
                                                                             : dynamics.layout().staticFriction)[c]);
        const double excess = std::hypot(friction[0], friction[1]) - limit;
        if (excess > noise || (slides && excess < -noise))
            return "is off its cone";
        return friction[0] * slip[0] + friction[1] * slip[1] > noise ? "is driven by its friction" : "";
    }

    static void verifyRun(Run& run, const std::string& text) {
        const std::optional<Ending> end = run.ending(duration);
        const QString fault =
            end ? end->message().text().c_str() : run.faultUntil(duration).text().c_str() + firstFault(run);
        if (!fault.isEmpty())
            qInfo().noquote() << "format = 1\n" << text.c_str();
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
        VERIFY_NEAR(run.value("constraint_error", duration), 0, 1e-8);
        VERIFY_NEAR(run.value("reaction_work", duration), 0, 1e-9);
    }

private slots:
    void freeBodiesKeepTheirMomenta_data() { addSeeds(); }

    void freeBodiesKeepTheirMomenta() {
        QFETCH(int, seed);
        RandomAssembly assembly(seed, seed % 2 == 0);
        const std::string text = seed % 3 == 0 ? assembly.freeCollision() : assembly.freeChain();
        Run run = runOf(text);
        verifyRun(run, text);
        const std::array<double, 6> before = momentaOf(run, assembly.masses, 0);
        const std::array<double, 6> after = momentaOf(run, assembly.masses, duration);
        for (std::size_t i = 0; i < before.size(); ++i)
            if (seed % 2 == 1 || i % 2 == 0) // what keeps a body in its plane exerts torques
                VERIFY_NEAR(after.at(i), before.at(i), 1e-9);
    }

    void frictionObeysCoulombsLaw_data() { addSeeds(); }

    void frictionObeysCoulombsLaw() {
        QFETCH(int, seed);
        const std::string text = RandomAssembly(seed, seed % 2 == 0).onASlope();
        Run run = runOf(text);
        verifyRun(run, text);
    }
};

QTEST_APPLESS_MAIN(AssembliesTest)
#include "assemblies_test.moc"

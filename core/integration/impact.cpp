#include "core/integration/impact.h"

#include "core/integration/cone_problem.h"
#include "core/integration/faces.h"
#include "core/integration/grips.h"
#include "core/integration/redundancy.h"
#include "core/integration/singularity.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace clab {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A blow that passes to and fro ends as one without rebound: once it is down to this share, or after this many rounds.
constexpr double spentBlow = 1e-6;
constexpr int mostRounds = 100000;
/// A rebound lower than this share of the motion's size is not made.
constexpr double leastHeight = 4e-12;
/// Faces may repeat one another. This shares an impulse evenly among them, and refinement takes it out again.
constexpr double regularization = 1e-10;

/// A face's part in one solve.
enum class Role : std::uint8_t {
    Absent,
    Ready,   // it takes an impulse if it would be entered
    Pushing, // it takes one, unless that would pull
    Holding, // it takes one whatever
};

Index first(const Face& face) {
    return static_cast<Index>(face.rows.first);
}

Index count(const Face& face) {
    return static_cast<Index>(face.rows.size);
}

/// Of the rows that give back what they take.
Index elastic(const Face& face) {
    return face.isRough() ? count(face) : 1;
}

/// For a first estimate of the accelerations, which does without Coulomb friction.
void setContact(State& state, const Face& face, bool isClosed) {
    state.phase.contacts[face.constraint] = isClosed ? Contact::Closed : Contact::Open;
    state.phase.grips[face.constraint] = isClosed && face.isRough() ? Grip::Sticks : Grip::None;
}

} // namespace

/// It works on the faces' speeds and impulses alone, each scaled so that its own mobility is 1.
class Impact::Solver {
public:
    explicit Solver(Dynamics& dynamics) : m_dynamics(dynamics) {}

    void apply(State& state, std::span<const std::size_t> touching, std::vector<std::size_t>& struck) {
        m_faces.find(m_dynamics, state, touching);
        findMobility(state);
        m_isStruck.assign(faces().size(), false);
        m_strongest.assign(faces().size(), 0.0);
        m_hasFriction = std::ranges::any_of(faces(), [](const Face& face) { return face.friction > 0; });
        m_wasClosed.clear();
        for (const Face& face : faces())
            m_wasClosed.push_back(state.phase.contacts[face.constraint] == Contact::Closed);

        for (int round = 0; round < mostRounds && castRound(); ++round)
            restitute(compress());
        book(state);
        // Holding one face can lift another, so this goes on until no more are held.
        m_roles.assign(faces().size(), Role::Ready);
        for (std::size_t turn = 0; turn <= faces().size() && castRest(state); ++turn) {
            compress();
            book(state);
        }
        for (std::size_t f = 0; f < faces().size(); ++f)
            if (m_isStruck[f] && std::ranges::count(struck, faces()[f].constraint) == 0)
                struck.push_back(faces()[f].constraint);
    }

private:
    const std::vector<Face>& faces() const { return m_faces.all; }

    /// The strings and walls that decide how a body without mass moves go on doing so.
    bool holdMasslessBodies(const State& state) {
        const auto isMassless = [this](std::size_t i) {
            return m_dynamics.coefficient(m_dynamics.layout().inertias[i]) == 0;
        };
        for (std::size_t c = 0; c < state.phase.contacts.size(); ++c)
            if (const std::size_t row = m_dynamics.equations().rowsOf(c).first;
                m_dynamics.constraints()[c].is<OneSided>() && state.phase.contacts[c] == Contact::Closed &&
                !state.phase.isRedundant(row) && std::ranges::any_of(m_dynamics.row(row).columns, isMassless))
                m_equalities.push_back(row);
        return m_dynamics.factor(m_equalities);
    }

    /// What an impulse on each row does, with the equalities kept.
    void findMobility(const State& state) {
        const Equations& equations = m_dynamics.equations();
        const auto n = static_cast<Index>(equations.state().velocity.size);
        const auto rows = static_cast<Index>(m_faces.b.size());
        m_equalities.clear();
        for (std::size_t c = 0; c < state.phase.contacts.size(); ++c)
            if (m_dynamics.constraints()[c].isEquality() && state.phase.contacts[c] == Contact::Closed &&
                !state.phase.isRedundant(equations.rowsOf(c).first))
                m_equalities.push_back(equations.rowsOf(c).first);
        if (!m_dynamics.factor(m_equalities) && !holdMasslessBodies(state))
            throw WorkError(whyUnsolvable(m_dynamics));

        const Eigen::Map<const MatrixXd> a(m_faces.a.data(), n, rows);
        const Eigen::Map<const VectorXd> hidden(m_dynamics.coefficients(equations.dynamics().hiddenMomentum).data(), n);
        m_response = a;
        for (VectorXd* each : {&m_units, &m_work, &m_speeds, &m_noise})
            each->resize(rows);
        auto face = faces().begin();
        for (Index r = 0; r < rows; ++r) {
            m_passedOn.assign(m_equalities.size(), 0.0);
            m_dynamics.solver().solve({m_response.col(r).data(), static_cast<std::size_t>(n)}, m_passedOn);
            m_work[r] = hidden.dot(m_response.col(r)) - m_faces.b[r];
            for (std::size_t i = 0; i < m_equalities.size(); ++i)
                m_work[r] -= m_passedOn[i] * m_dynamics.coefficient(equations.dynamics().b[m_equalities[i]]);
            double free = 0;
            for (Index i = 0; i < n; ++i)
                free += a(i, r) / m_dynamics.inertia(i) * a(i, r);
            // The equalities may leave a row no freedom at all.
            const double mobility = a.col(r).dot(m_response.col(r));
            const bool yields = mobility > 1e-14 * free;
            m_units[r] = yields ? 1 / std::sqrt(mobility) : free > 0 ? 1 / std::sqrt(free) : 1;
            // A cone is round only in one unit.
            face += r == first(*face) + count(*face) ? 1 : 0;
            m_units[r] = face->friction > 0 ? m_units[first(*face)] : m_units[r];
            m_response.col(r) *= yields ? m_units[r] : 0;
            m_work[r] *= m_units[r];
            m_speeds[r] = m_units[r] * m_faces.speeds[r];
            m_noise[r] = m_units[r] * 1e-14 * m_faces.speedScales[r];
        }
        m_noise.array() += 1e-14 * m_speeds.cwiseAbs().maxCoeff();
        m_mobility.noalias() = m_units.asDiagonal() * a.transpose().lazyProduct(m_response);
        m_total.setZero(rows);
    }

    /// The impulses that bring the faces which take part to rest.
    void solveForActive(const VectorXd& speeds) {
        m_active.clear();
        for (std::size_t f = 0; f < faces().size(); ++f)
            for (Index r = 0; r < count(faces()[f]) && m_roles[f] >= Role::Pushing; ++r)
                m_active.push_back(first(faces()[f]) + r);
        const auto size = static_cast<Index>(m_active.size());
        m_room.resize(std::max(m_room.size(), size * (size + 1)));
        Eigen::Map<MatrixXd> block(m_room.data(), size, size);
        Eigen::Map<VectorXd> change(m_room.data() + size * size, size);
        for (Index j = 0; j < size; ++j)
            for (Index i = j; i < size; ++i)
                block(i, j) = m_mobility(m_active[i], m_active[j]) + (i == j ? regularization : 0);
        const Eigen::LLT<Eigen::Ref<MatrixXd>> factors(block);
        m_impulses.setZero(speeds.size());
        m_after = speeds;
        for (int refinement = 0; refinement < 2; ++refinement) {
            for (Index i = 0; i < size; ++i)
                change[i] = -m_after[m_active[i]];
            factors.solveInPlace(change);
            for (Index i = 0; i < size; ++i) {
                m_impulses[m_active[i]] += change[i];
                m_after += change[i] * m_mobility.col(m_active[i]);
            }
        }
    }

    /// The faces that bounce back are given `rebound`.
    std::vector<Cone> conesFor(const VectorXd* rebound) const {
        std::vector<Cone> cones;
        for (std::size_t f = 0; f < faces().size(); ++f) {
            const Face& face = faces()[f];
            const bool isGiven = rebound != nullptr && m_bounces[f];
            const auto normal = isGiven                                         ? Cone::Normal::Given
                                : m_roles[f] == Role::Holding || face.isRough() ? Cone::Normal::Holds
                                                                                : Cone::Normal::Pushes;
            if (!isGiven && m_roles[f] < (face.isRough() ? Role::Pushing : Role::Ready))
                continue;
            for (Index r = first(face); r < first(face) + (face.isRough() ? count(face) : 1); ++r)
                cones.push_back(
                    {r, face.isRough() ? 0 : count(face) - 1, normal, face.friction, isGiven ? (*rebound)[r] : 0});
        }
        return cones;
    }

    /// With Coulomb friction, which decides by itself which faces push, unless they are rough.
    void solveWithFriction(const VectorXd& speeds, const VectorXd* rebound) {
        const std::optional<VectorXd> impulses = solveCones(m_mobility, speeds, conesFor(rebound));
        if (!impulses)
            jam();
        m_impulses = *impulses;
        m_after = speeds + m_mobility * m_impulses;
        m_active.clear();
        for (std::size_t f = 0; f < faces().size(); ++f)
            if (!faces()[f].isRough() && (m_roles[f] == Role::Ready || m_roles[f] == Role::Pushing))
                m_roles[f] = m_impulses[first(faces()[f])] > 0 ? Role::Pushing : Role::Ready;
    }

    /// The complementarity problem, by Murty's rule: switch the first face that is wrong, and solve again.
    void solve(const VectorXd& speeds, const VectorXd* rebound = nullptr) {
        constexpr int mostPivots = 1000;
        for (int pivots = 0; pivots < mostPivots; ++pivots) {
            if (m_hasFriction)
                solveWithFriction(speeds, rebound);
            else
                solveForActive(speeds);
            const double rounding = 1e-12 * m_impulses.cwiseAbs().maxCoeff();
            const double leeway = pivots < mostPivots / 2 ? 1 : 1e4; // faces nearly in line make it cycle on noise
            std::size_t f = 0;
            for (; f < faces().size(); ++f) {
                const Index r = first(faces()[f]);
                if ((!m_hasFriction || faces()[f].isRough()) &&
                    ((m_roles[f] == Role::Pushing && m_impulses[r] < -rounding) ||
                     (m_roles[f] == Role::Ready && m_after[r] < -leeway * m_noise[r])))
                    break;
            }
            const double allowed = 1e-6 * speeds.cwiseAbs().maxCoeff();
            if (f < faces().size())
                m_roles[f] = m_roles[f] == Role::Ready ? Role::Pushing : Role::Ready;
            else if (std::ranges::all_of(m_active, [&](Index r) { return m_after[r] >= -allowed - 1e4 * m_noise[r]; }))
                return;
            else if (std::ranges::count(m_roles, Role::Holding) > 0) // at a dead centre, their rebounds must be made
                std::ranges::replace(m_roles, Role::Holding, Role::Ready);
            else
                break;
        }
        jam();
    }

    [[noreturn]] void jam() const {
        std::vector<std::string> names;
        for (std::size_t f = 0; f < faces().size(); ++f)
            if (m_roles[f] >= Role::Pushing && std::ranges::count(names, nameOf(f)) == 0)
                names.push_back(nameOf(f));
        throw WorkError(Message("the body is jammed: no impulse can satisfy %1", {listed(names)}));
    }

    const std::string& nameOf(std::size_t face) const {
        return m_dynamics.constraints()[faces()[face].constraint].name;
    }

    /// False if nothing is approached any more.
    bool castRound() {
        bool any = false;
        m_roles.assign(faces().size(), Role::Absent);
        m_bounces.assign(faces().size(), false);
        for (std::size_t f = 0; f < faces().size(); ++f) {
            const Face& face = faces()[f];
            const double approach = -m_speeds[first(face)];
            m_strongest[f] = std::max(m_strongest[f], approach);
            const bool rolls = m_wasClosed[f] && face.isRough() && std::abs(approach) <= 1e4 * m_noise[first(face)];
            if (approach > std::max(spentBlow * m_strongest[f], 1e4 * m_noise[first(face)])) {
                m_roles[f] = Role::Pushing;
                m_bounces[f] = face.restitution > 0;
                m_isStruck[f] = any = true;
            } else if (rolls || face.restitution == 0) {
                m_roles[f] = rolls ? Role::Pushing : Role::Ready;
            }
        }
        return any;
    }

    /// Returns the energy that may be given back.
    double compress() {
        solve(m_speeds);
        // An impulse works at the mean of the speeds before and after.
        const double taken = std::max(-m_impulses.dot(m_speeds + m_after) / 2, 0.0);
        double stored = 0;
        for (const Face& face : faces()) {
            const double share =
                -m_impulses.segment(first(face), elastic(face)).dot(m_speeds.segment(first(face), elastic(face)));
            stored += face.restitution * face.restitution * std::max(share, 0.0) / 2;
        }
        m_lost += taken;
        m_total += m_impulses;
        m_speeds = m_after;
        return std::min(stored, taken);
    }

    void restitute(double allowed) {
        m_rebound.setZero(m_speeds.size());
        bool anyHolds = false;
        for (std::size_t f = 0; f < faces().size(); ++f) {
            const Face& face = faces()[f];
            if (m_bounces[f])
                m_rebound.segment(first(face), elastic(face)) =
                    face.restitution * m_impulses.segment(first(face), elastic(face));
            m_roles[f] = !m_bounces[f] && m_roles[f] == Role::Pushing ? Role::Pushing : Role::Absent;
            anyHolds = anyHolds || m_roles[f] == Role::Pushing;
        }
        if (m_hasFriction)
            return restituteWithFriction(allowed);
        m_change.setZero(m_speeds.size());
        for (const Index r : m_active)
            m_change += m_rebound[r] * m_mobility.col(r);
        if (anyHolds) {
            solve(m_change);
            m_rebound += m_impulses;
            m_change = m_after;
        }
        const double returned = m_rebound.dot(m_change) / 2;
        const double share = returned > allowed * (1 + 1e-13) ? std::sqrt(allowed / returned) : 1;
        m_lost -= share * share * returned;
        m_total += share * m_rebound;
        m_speeds += share * m_change;
    }

    /// Friction goes on against the slip that is left, so the energy returned is no longer quadratic in the rebound.
    void restituteWithFriction(double allowed) {
        if (m_rebound.isZero(0))
            return;
        solve(m_speeds, &m_rebound);
        m_change = m_after - m_speeds;
        const double linear = m_impulses.dot(m_speeds);
        const double quadratic = m_impulses.dot(m_change) / 2;
        const double share = linear + quadratic > allowed * (1 + 1e-13)
                                 ? (std::sqrt(linear * linear + 4 * quadratic * allowed) - linear) / (2 * quadratic)
                                 : 1;
        m_lost -= share * (linear + share * quadratic);
        m_total += share * m_impulses;
        m_speeds += share * m_change;
    }

    bool isAtRest(Index row) const { return std::abs(m_speeds[row]) <= 1e4 * m_noise[row]; }

    /// Casts the last solve, which takes up what is left of the blow and the rebounds that are not made.
    bool castRest(State& state) {
        for (std::size_t f = 0; f < faces().size(); ++f) {
            const Face& face = faces()[f];
            bool rests = true;
            for (Index r = first(face); r < first(face) + elastic(face); ++r)
                rests = rests && isAtRest(r);
            if (m_roles[f] != Role::Holding)
                m_roles[f] = rests || m_speeds[first(face)] < -1e4 * m_noise[first(face)] ? Role::Pushing : Role::Ready;
            if (!face.isBesideOwn)
                setContact(state, face, m_roles[f] >= Role::Pushing);
        }
        // A body that comes to rest on one face presses the next.
        bool any = false;
        while (markRedundancy(m_dynamics, state) && capture(state))
            any = true;
        while (m_hasFriction && solveWithGrips(state) && capture(state))
            any = true;
        return any || std::ranges::any_of(faces(), [this](const Face& face) {
                   return m_speeds[first(face)] < -100 * m_noise[first(face)];
               });
    }

    /// Friction at one face may be all that presses another.
    bool solveWithGrips(State& state) {
        if (std::ranges::count(m_roles, Role::Ready) == 0)
            return false;
        m_dynamics.evaluate(state);
        renewSlipScales(m_dynamics, state);
        for (const Face& face : faces())
            if (face.friction > 0 && state.phase.contacts[face.constraint] == Contact::Closed)
                close(m_dynamics, state, face.constraint);
        return markRedundancy(m_dynamics, state);
    }

    /// Holds the faces whose rebound the solved accelerations would end at once. Returns whether there were any.
    bool capture(State& state) {
        const auto n = static_cast<Index>(m_dynamics.accelerations().size());
        const Eigen::Map<const VectorXd> acceleration(m_dynamics.accelerations().data(), n);
        // Touching bodies pass their rounding on to one another.
        double length = 0;
        for (const Face& face : faces())
            length = std::max(length, face.length * m_units[first(face)]);
        bool any = false;
        for (std::size_t f = 0; f < faces().size(); ++f) {
            const Face& face = faces()[f];
            const Index r = first(face);
            const double pressing =
                face.isBesideOwn ? -Eigen::Map<const VectorXd>(&m_faces.a[r * n], n).dot(acceleration) - face.bias
                                 : -m_dynamics.rowAcceleration(m_dynamics.equations().rowsOf(face.constraint).first);
            const double speed = isAtRest(r) ? 0 : m_speeds[r] / m_units[r];
            if (m_roles[f] != Role::Ready ||
                !(pressing > 0 &&
                  speed * speed <= 2 * pressing * leastHeight * std::min(length / m_units[r], 100 * face.length)))
                continue;
            m_roles[f] = Role::Holding;
            m_isStruck[f] = m_isStruck[f] || (speed == 0 && face.friction == 0); // a rough wall takes the slip away
            setContact(state, face, true);
            any = true;
        }
        return any;
    }

    void book(State& state) {
        const Equations::StateLayout& layout = m_dynamics.equations().state();
        Eigen::Map<VectorXd>(&state.values[layout.velocity.first], m_response.rows()).noalias() +=
            m_response.lazyProduct(m_total);
        state.values[layout.reactionWork] += m_work.dot(m_total);
        state.values[layout.dissipated] += std::max(m_lost, 0.0);
        m_total.setZero();
        m_lost = 0;
    }

    Dynamics& m_dynamics;
    Faces m_faces;
    std::vector<std::size_t> m_equalities;
    std::vector<double> m_passedOn; // the impulses on those
    // For each face:
    std::vector<Role> m_roles;
    std::vector<bool> m_wasClosed;
    std::vector<bool> m_bounces;
    std::vector<bool> m_isStruck;
    std::vector<double> m_strongest; // approach so far
    // For each row:
    MatrixXd m_response; // of the velocities
    MatrixXd m_mobility; // Delassus's matrix
    VectorXd m_units, m_work, m_noise, m_speeds, m_total;
    VectorXd m_impulses, m_after, m_rebound, m_change;
    std::vector<Index> m_active;
    VectorXd m_room;
    double m_lost = 0;
    bool m_hasFriction = false;
};

Impact::Impact(Dynamics& dynamics) : m_solver(std::make_unique<Solver>(dynamics)) {}

Impact::~Impact() = default;

void Impact::apply(State& state, std::span<const std::size_t> touching, std::vector<std::size_t>& struck) {
    m_solver->apply(state, touching, struck);
}

} // namespace clab

#include "core/integration/start_shift.h"

#include "core/integration/displacement.h"
#include "core/integration/modes.h"
#include "core/integration/redundancy.h"
#include "core/integration/start.h"
#include "core/integration/switching.h"
#include "core/support/errors.h"

#include <numeric>

namespace clab {
namespace {

/// Brings one point as near to a place as it will go, by steepest descent in the metric of the masses.
class Puller {
public:
    Puller(Dynamics& dynamics, Projection& projection, State& state, std::size_t pull)
        : m_dynamics(dynamics), m_projection(projection), m_state(state), m_rows{3 * pull, 3},
          m_change(dynamics.layout().force.size) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double shift = dynamics.coefficient(dynamics.layout().shifts[m_rows[axis]]);
            m_target.at(axis) = dynamics.coefficient(dynamics.layout().pulledPoints[m_rows[axis]]) + shift;
            m_length = std::hypot(m_length, shift);
        }
    }

    void pull() {
        constexpr int mostSteps = 400;
        double stride = m_length / 16;
        for (int step = 0; step < mostSteps && stride > 1e-9 * m_length; ++step) {
            const State before = m_state;
            const double distance = lengthOf(wayToGo());
            if (!(tryStride(stride) && lengthOf(wayToGo()) < distance)) {
                goBackTo(before);
                stride /= 4;
            }
        }
    }

private:
    using Triple = std::array<double, 3>;

    static double lengthOf(const Triple& way) { return std::hypot(way[0], way[1], way[2]); }
    SparseRow rowOf(std::size_t axis) const {
        return m_dynamics.layout().pulls.row(m_rows[axis], m_dynamics.outputs());
    }

    Triple wayToGo() const {
        Triple way = m_target;
        for (std::size_t axis = 0; axis < 3; ++axis)
            way.at(axis) -= m_dynamics.coefficient(m_dynamics.layout().pulledPoints[m_rows[axis]]);
        return way;
    }

    void goBackTo(const State& state) {
        m_state = state;
        m_dynamics.evaluate(m_state);
    }

    /// It ends just past a change of mode, as a string that went through its peg would gain length.
    bool tryStride(double stride) {
        State before = m_state;
        const auto hasSwitched = [&] { return m_state.phase.modes != before.phase.modes; };
        if (!tryStep(stride))
            return false;
        if (!hasSwitched() || !dependsOnItsWay(m_dynamics.equations()))
            return true;
        goBackTo(before);
        for (int halvings = 0; halvings < 24; ++halvings) {
            stride /= 2;
            if (tryStep(stride) && !hasSwitched())
                before = m_state;
            else
                goBackTo(before);
        }
        return tryStep(2 * stride);
    }

    bool tryStep(double stride) {
        const Triple way = wayToGo();
        std::ranges::fill(m_change, 0.0);
        for (std::size_t axis = 0; axis < 3; ++axis)
            rowOf(axis).addTo(m_change, way.at(axis));
        if (!markRedundancy(m_dynamics, m_state))
            return false;
        std::vector<double> multipliers(m_dynamics.activeRows().size());
        m_dynamics.solver().solve(m_change, multipliers);
        const Triple move{rowOf(0).dot(m_change), rowOf(1).dot(m_change), rowOf(2).dot(m_change)};
        const double along = std::inner_product(move.begin(), move.end(), way.begin(), 0.0) / lengthOf(move);
        if (!(along > 1e-9 * m_length))
            return false;
        for (double& change : m_change)
            change *= std::min(along, stride) / lengthOf(move);
        try {
            displaceFar(m_dynamics, m_state, m_change);
            return settle();
        } catch (const WorkError&) {
            return false;
        }
    }

    bool settle() {
        for (int iteration = 0; iteration < 20; ++iteration) {
            settleModes(m_dynamics, m_state);
            takeSides(m_dynamics, m_state);
            for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c)
                if (m_dynamics.constraints()[c].is<OneSided>() && m_state.phase.contacts[c] == Contact::Open &&
                    m_dynamics.gaps()[c] < 0)
                    m_state.phase.contacts[c] = Contact::Closed;
            markRedundancy(m_dynamics, m_state);
            const double change = m_projection.applyToPositions(m_state);
            m_dynamics.evaluate(m_state);
            if (change < 1e-14)
                return !m_state.ended && std::ranges::all_of(m_state.phase.redundantRows, [this](std::size_t row) {
                    const std::size_t c = m_dynamics.equations().ownerOf(row);
                    return std::abs(m_dynamics.gaps()[c]) <= 1e-12 * m_dynamics.gapScale(c, 1);
                });
        }
        return false;
    }

    Dynamics& m_dynamics;
    Projection& m_projection;
    State& m_state;
    Block m_rows;
    Triple m_target{};
    double m_length = 0;
    std::vector<double> m_change;
};

} // namespace

bool shiftStart(Dynamics& dynamics, Projection& projection, State& state) {
    if (std::ranges::all_of(dynamics.coefficients(dynamics.layout().shifts), [](double shift) { return shift == 0; }))
        return false;
    const auto isWall = [&](std::size_t c) {
        return dynamics.constraints()[c].is<OneSided>() && state.phase.contacts[c] != Contact::Absent;
    };
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
        if (isWall(c) && dynamics.constraints()[c].restrictsPosition() && startsOn(dynamics, state, c, 1e-9))
            state.phase.contacts[c] = Contact::Closed;
    for (std::size_t pull = 0; pull < dynamics.equations().system().pulls().size(); ++pull)
        Puller(dynamics, projection, state, pull).pull();
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
        if (isWall(c))
            state.phase.contacts[c] = Contact::Open;
    markRedundancy(dynamics, state);
    return true;
}

} // namespace clab

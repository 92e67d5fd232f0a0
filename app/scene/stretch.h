#pragma once

#include "core/experiment/results.h"

namespace clab {

/// How configuration space is drawn where its axes differ too much in size to share a scale, as a micron does from
/// 10⁷ m/s. Real space is never stretched, nor one with solid shapes in it.
class Stretch {
public:
    Stretch() = default;
    explicit Stretch(const Results& results);

    /// The length that is drawn for one unit along x, y and z.
    const std::array<double, 3>& axes() const { return m_axes; }
    /// The value of a picture's slot, as it is drawn.
    double operator()(Slot slot, double value) const {
        return slot < m_slotFactors.size() ? m_slotFactors[slot] * value : value;
    }

private:
    std::array<double, 3> m_axes{1, 1, 1};
    std::vector<double> m_slotFactors;
};

/// The channel along an axis of configuration space, or −1.
int channelAlong(const Equations& equations, const Picture& picture, std::size_t axis);

} // namespace clab

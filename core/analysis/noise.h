#pragma once

#include <map>
#include <string>
#include <vector>

namespace clab {

class Recording;

/// Tells rounding noise from small values by the sizes that a run itself has, so that 10⁻¹⁹ J is noise beside a
/// pendulum's energy and not beside an atom's.
class Noise {
public:
    Noise() = default;
    explicit Noise(const Recording& recording);

    /// A value of this unit below the returned size is noise.
    double floorOf(const std::string& unit) const;
    /// The same for a channel, which may have no unit to go by.
    double floorOf(std::size_t channel) const { return m_channelFloors[channel]; }

private:
    double largestIn(const std::string& unit) const;
    double naturalSizeOf(const std::string& unit) const;
    void findNaturalSizes(const Recording& recording);

    std::map<std::string, double> m_largest; // by unit
    std::map<std::string, double> m_natural; // of the simple units, and as "" the least of all
    std::vector<double> m_channelFloors;
};

} // namespace clab

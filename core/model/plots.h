#pragma once

#include "core/mechanics/probes.h"

#include <array>
#include <map>
#include <optional>

namespace clab {

/// A graph of some channels against one.
struct Graph {
    /// All but the first need no channels.
    enum class Kind : std::uint8_t { Channels, Potential, Modes };
    static constexpr std::array<const char*, 3> kindNames{"channels", "potential", "modes"};

    std::string title;          // the first channel's label, if empty
    std::vector<std::string> y; // channels, or formulas of them
    std::string x = "t";
    bool spare = false; // shown only when a graph that is zero throughout leaves room
    bool dots = false;  // one dot at each event, in place of a curve
    bool log = false;
    std::optional<std::array<double, 2>> xRange; // as shown; the whole run if not given
    std::optional<std::array<double, 2>> yRange; // in powers of ten, on a log scale
    bool present = false;                        // chosen for presenting; if none is, the first two are shown
    Kind kind = Kind::Channels;
    bool wraps = false;     // its angles, into half a turn either way
    bool hasOrbits = false; // from many starts, behind the run's own
    std::string event;      // the only one that gets dots
    std::string unit;       // of its formulas, where no channel gives them one

    bool operator==(const Graph&) const = default;
};

inline Graph presented(Graph graph) {
    graph.present = true;
    return graph;
}

/// Like any graph of this channel, it also shows what friction and impacts take, in a run where they take something.
inline Graph powerGraph() {
    return {"Reaction power", {"reaction_power"}};
}

inline Graph energyGraph() {
    return {"Energy", {"kinetic_energy", "potential_energy", "energy"}};
}

/// A model's first graphs, and the curves that it lays over its channels.
class Plots {
public:
    /// A dashed curve that is laid over a channel's own, with no value where it does not apply.
    struct Overlay {
        Slot value = 0;
        std::string label;
        bool isExact = true;
    };

    explicit Plots(Probes& probes) : m_probes(probes) {}

    void graph(Graph description) { m_graphs.push_back(std::move(description)); }
    void exact(const std::string& channel, const Expression& value, std::string label = "exact") {
        m_overlays[channel] = {predict(value), std::move(label), true};
    }
    /// A prediction that a channel follows on average.
    void trend(const std::string& channel, const Expression& value, std::string label) {
        m_overlays[channel] = {predict(value), std::move(label), false};
    }

    const std::vector<Graph>& graphs() const { return m_graphs; }
    const std::map<std::string, Overlay>& overlays() const { return m_overlays; }

private:
    Slot predict(const Expression& value) { return m_probes.predictions.emplace_back(m_probes.record(value)); }

    Probes& m_probes;
    std::vector<Graph> m_graphs;
    std::map<std::string, Overlay> m_overlays;
};

} // namespace clab

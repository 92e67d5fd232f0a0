#pragma once

#include "core/analysis/recording.h"
#include "core/model/plots.h"
#include "core/theory/portrait.h"

namespace clab {

/// What a graph shows of the theory, beside channels or in their place.
struct Study {
    /// With a value for each sample of the first run.
    struct Curve {
        Channel quantity;
        std::vector<double> values;
    };

    static bool isNeededFor(const Graph& graph) { return graph.kind != Graph::Kind::Channels || graph.hasOrbits; }
    /// What decides it, apart from the run.
    static Graph keyOf(Graph graph);

    /// `earlier` is that of the same graph, for another run or a shorter stretch.
    Study(const Graph& graph, Run run, const Recording& recording, double duration, const Study* earlier,
          const Heartbeat& heartbeat);

    Message problem;             // why there is nothing to draw
    std::optional<Curve> across; // in place of the time
    bool wraps = false;          // whether that repeats after a turn
    std::vector<Curve> curves;
    /// The orbits behind the curves, or the potential as its only orbit.
    std::shared_ptr<const Portrait> backdrop;

private:
    void findPotential(Run& run, const Recording& recording, double duration, const Heartbeat& heartbeat);
    void findModes(Run& run, const Recording& recording, const Heartbeat& heartbeat);
    void findOrbits(const Graph& graph, Recipe recipe, double duration, const Study* earlier,
                    const Heartbeat& heartbeat);

    std::optional<std::pair<Recipe, double>> m_source; // of the orbits
};

} // namespace clab

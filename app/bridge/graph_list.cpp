#include "app/bridge/graph_list.h"

#include "app/bridge/retire.h"

#include <algorithm>

namespace clab {

QStringList GraphList::titles() const {
    QStringList all;
    for (const GraphPanel* panel : m_panels)
        all.append(panel->title());
    return all;
}

void GraphList::setResults(const std::shared_ptr<const Results>& results, bool holding) {
    QList<GraphPanel*> panels;
    int freed = 0;
    for (const Graph& graph : results->experiment().graphsFor(results->recipes())) {
        const auto known = std::find_if(m_panels.begin(), m_panels.end(), [&](GraphPanel* panel) {
            return panel->graph() == graph && !panels.contains(panel);
        });
        if (graph.spare && (holding ? known == m_panels.end() : freed == 0))
            continue;
        Figure figure(results, graph);
        if (graph.spare && figure.isZero && !holding)
            continue;
        panels.append(known != m_panels.end() ? *known : new GraphPanel(graph, this));
        panels.back()->setFigure(std::move(figure), holding);
        freed += (panels.back()->isStrip() ? 1 : 0) - (graph.spare ? 1 : 0);
    }
    if (panels == m_panels)
        return;
    m_panels.swap(panels);
    emit panelsChanged();
    retire(panels, m_panels);
}

void GraphList::setSamples(double time, const std::vector<Sample>& samples) {
    for (GraphPanel* panel : std::as_const(m_panels))
        panel->setSamples(time, samples);
}

} // namespace clab

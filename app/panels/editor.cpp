#include "app/panels/editor.h"

#include "core/analysis/time_scale.h"
#include "core/experiment/pinning.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/language.h"
#include "core/support/text.h"

namespace clab {
namespace {

constexpr std::size_t mostGraphs = 6;

std::vector<std::string> textsOf(const QVariant& list) {
    std::vector<std::string> texts;
    for (const QString& text : list.toStringList())
        if (!text.trimmed().isEmpty())
            texts.push_back(text.trimmed().toStdString());
    return texts;
}

QString durationText(const Experiment& experiment) {
    return DisplayUnit("s", experiment.duration).fieldText(experiment.duration, 6);
}

} // namespace

void Editor::setLab(Lab* lab) {
    m_lab = lab;
    if (lab != nullptr)
        connect(lab, &Lab::edited, this, &Editor::changed);
    emit changed();
}

void Editor::applyForm(const std::function<void(Experiment&)>& change) {
    m_lab->controller()->edit(change, {this, [this](const QString& fault) { emit applied(fault); }});
}

QStringList Editor::pinnedLabels() const {
    QStringList labels;
    for (std::size_t i = 0; m_lab != nullptr && i < m_lab->experiment().runs.size(); ++i)
        if (m_lab->experiment().runs[i].pinned)
            labels.append(toQt(shownTitleOf(m_lab->experiment(), m_lab->recipes(), i)));
    return labels;
}

void Editor::pin() {
    const auto tell = [this](const QString& fault) {
        if (fault.isEmpty())
            emit pinned();
        else
            emit m_lab->controller()->troubled(fault);
    };
    m_lab->controller()->edit(pinRun, {this, tell});
}

void Editor::unpin(int pinned) {
    m_lab->controller()->edit([pinned](Experiment& experiment) {
        int seen = 0;
        for (std::size_t i = 0; i < experiment.runs.size(); ++i)
            if (experiment.runs[i].pinned && seen++ == pinned)
                return unpinRun(experiment, i);
    });
}

bool Editor::hasChanges() const {
    if (m_lab == nullptr)
        return false;
    const Experiment& experiment = m_lab->experiment();
    return !experiment.changes.empty() ||
           std::any_of(experiment.runs.begin(), experiment.runs.end(),
                       [](const RunSetup& run) { return !run.pinned && !run.changes.empty(); });
}

void Editor::clearChanges() {
    m_lab->controller()->edit([](Experiment& experiment) {
        experiment.changes.clear();
        for (RunSetup& run : experiment.runs)
            if (!run.pinned)
                run.changes.clear();
    });
}

QVariantList Editor::channels() const {
    QVariantList all;
    QSet<QString> seen;
    for (const Recipe& recipe : m_lab->recipes()) {
        for (const Channel& channel : recipe.equations->channels()) {
            if (!seen.contains(toQt(channel.name)))
                all.append(QVariantMap{{"name", toQt(channel.name)}, {"label", words(channel.label)}});
            seen.insert(toQt(channel.name));
        }
    }
    return all;
}

std::vector<Graph> Editor::graphs() const {
    return m_lab->experiment().graphsFor(m_lab->recipes());
}

QVariantMap Editor::graphAt(int place) const {
    const std::vector<Graph> all = graphs();
    const Graph graph = place >= 0 && std::cmp_less(place, all.size()) ? all[place] : Graph();
    QStringList y;
    for (const std::string& name : graph.y)
        y.append(toQt(name));
    return {{"x", toQt(graph.x)}, {"y", y}, {"title", words(graph.title)}, {"log", graph.log}, {"dots", graph.dots}};
}

void Editor::setGraph(int place, const QVariantMap& graph) {
    applyForm([=](Experiment& experiment) {
        const Graph made{.title = graph["title"].toString().trimmed().toStdString(),
                         .y = textsOf(graph["y"]),
                         .x = graph["x"].toString().toStdString(),
                         .dots = graph["dots"].toBool(),
                         .log = graph["log"].toBool()};
        checkGraph(experiment, experiment.recipes(), made);
        experiment.graphs = experiment.graphsFor(experiment.recipes());
        if (place >= 0 && std::cmp_less(place, experiment.graphs.size()))
            experiment.graphs[place] = made;
        else if (experiment.graphs.size() < mostGraphs)
            experiment.graphs.push_back(made);
        else
            throw InputError(Message("there is room for %1 graphs; remove one first", {std::to_string(mostGraphs)}));
    });
}

void Editor::toggleLog(int place) {
    m_lab->controller()->edit([place](Experiment& experiment) {
        experiment.graphs = experiment.graphsFor(experiment.recipes());
        if (std::cmp_greater_equal(place, experiment.graphs.size()))
            return;
        Graph& graph = experiment.graphs[place];
        graph = {.title = graph.title, .y = graph.y, .x = graph.x, .dots = graph.dots, .log = !graph.log};
    });
}

void Editor::removeGraph(int place) {
    // What is seen stays as it is: no spare graph comes or goes.
    std::vector<Graph> others;
    for (const GraphPanel* panel : m_lab->graphs()->panels()) {
        if (panel->place() != place) {
            others.push_back(panel->graph());
            others.back().spare = false;
        }
    }
    m_lab->controller()->edit([others](Experiment& experiment) {
        if (others.empty())
            throw InputError(Message("the last graph stays; change what it shows instead"));
        experiment.graphs = others;
    });
}

QVariant Editor::details() const {
    const Experiment& experiment = m_lab->experiment();
    QStringList sliders;
    for (const ParameterControl* control : m_lab->parameters()->controls())
        if (control->featured())
            sliders.append(control->name().section('.', -1));
    sliders.removeDuplicates();
    return QVariantMap{{"title", words(experiment.title)},
                       {"question", words(experiment.question)},
                       {"answer", m_lab->controller()->answer()},
                       {"duration", durationText(experiment)},
                       {"durationUnit", DisplayUnit("s", experiment.duration).text},
                       {"sliders", sliders}};
}

void Editor::setDetails(const QVariantMap& details) {
    applyForm([details, shownAnswer = m_lab->controller()->answer()](Experiment& experiment) {
        if (const QString duration = details["duration"].toString(); duration != durationText(experiment))
            experiment.duration = parseDuration(DisplayUnit("s", experiment.duration).typed(duration).toStdString());
        experiment.title = details["title"].toString().toStdString();
        experiment.question = details["question"].toString().toStdString();
        if (const QString answer = details["answer"].toString(); answer != shownAnswer) // a withdrawn one stays
            experiment.answer = answer.toStdString();
        experiment.view.sliders = textsOf(details["sliders"]);
    });
}

} // namespace clab

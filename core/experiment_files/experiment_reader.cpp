#include "core/experiment_files/experiment_reader.h"

#include "core/analysis/time_scale.h"
#include "core/experiment/columns.h"
#include "core/experiment/sweep.h"
#include "core/experiment_files/examples.h"
#include "core/experiment_files/exercise_table.h"
#include "core/experiment_files/measurement_table.h"
#include "core/experiment_files/presets.h"
#include "core/expression/names.h"
#include "core/mechanics/equations.h"
#include "core/model_files/model_reader.h"
#include "core/support/decoding.h"
#include "core/support/text.h"
#include "core/toml/toml_value.h"

#include <algorithm>
#include <set>

namespace clab {
namespace {

template <std::size_t Count>
std::array<double, Count> numbersIn(const TomlValue& list, double largest = 1e30) {
    const std::vector<TomlValue> elements = list.elements();
    if (elements.size() != Count)
        list.fail(Message("%1 must be a list of %2 numbers", {Quoted(list.key()), Count}));
    std::array<double, Count> numbers{};
    std::transform(elements.begin(), elements.end(), numbers.begin(),
                   [largest](const TomlValue& e) { return e.numberBetween(-largest, largest); });
    return numbers;
}

std::string stemOf(const std::string& path) {
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    const std::string stem = name.substr(0, name.ends_with(".clab.toml") ? name.rfind(".clab.toml") : name.rfind('.'));
    return stem.empty() ? "model" : stem;
}

const std::vector<std::string> cameraKeys{"azimuth", "elevation", "zoom", "framed_from", "pan"};

void readCamera(const TomlValue& table, const std::string& name, ViewSetup& view) {
    CameraSetup camera;
    if (const auto azimuth = table.find("azimuth"))
        camera.azimuth = azimuth->numberBetween(-360, 360);
    if (const auto elevation = table.find("elevation"))
        camera.elevation = elevation->numberBetween(-90, 90);
    if (const auto zoom = table.find("zoom"))
        camera.zoom = zoom->numberBetween(CameraSetup::leastZoom, CameraSetup::mostZoom);
    if (const auto framedFrom = table.find("framed_from"))
        camera.framedFrom = numbersIn<2>(*framedFrom);
    if (const auto pan = table.find("pan"))
        camera.pan = numbersIn<3>(*pan);
    if (camera != CameraSetup())
        view.cameras[name] = camera;
}

class Reader {
public:
    explicit Reader(TomlValue root) : m_root(std::move(root)) {}

    Experiment read() {
        m_root.allowOnly({"format", "model",      "preset",   "title",    "question", "answer",  "duration", "speed",
                          "ending", "parameters", "changes",  "runs",     "graphs",   "view",    "source",   "sweep",
                          "method", "projection", "start_at", "research", "exercise", "attempt", "data"});
        const TomlValue model = m_root.at("model");
        if (const auto source = m_root.find("source")) {
            m_experiment = Experiment::of(embeddedModel(*source, model.text()));
        } else {
            model.blame([&] { m_experiment = experimentNamed(model.text()); });
        }
        if (const auto preset = m_root.find("preset"))
            preset->blame([&] { m_experiment = findPreset(*m_experiment.model, preset->text()).experiment; });
        readSettings(m_root, "");
        if (const auto runs = m_root.find("runs"))
            readRuns(*runs);
        return readPresentation();
    }

    /// A model file says how it is shown, with the keys that an experiment has for that.
    Experiment readModelFile(const std::string& name) {
        m_experiment = Experiment::of(readModel(m_root, name));
        readPresentation();
        m_experiment.title = m_experiment.model->description().title;
        return m_experiment;
    }

private:
    static std::shared_ptr<const Model> embeddedModel(const TomlValue& source, const std::string& name) {
        try {
            return readModel(TomlValue::parse(source.text(), source.fileName()), name);
        } catch (const FileError& error) {
            const FilePlace place = source.place();
            throw FileError({place.file, place.line + error.line()}, error.message());
        }
    }

    Experiment readPresentation() {
        readWords();
        if (const auto data = m_root.find("data"))
            m_experiment.measurement = readMeasurement(*data);
        readMethod(m_root, m_experiment.stepping);
        readClock();
        checkValues();
        readStart(m_root, m_experiment.start);
        if (const auto graphs = m_root.find("graphs")) {
            m_experiment.graphs.clear();
            for (const TomlValue& graph : graphs->elements())
                readGraph(graph);
        }
        if (const auto view = m_root.find("view"))
            readView(*view);
        if (const auto sweep = m_root.find("sweep"))
            readSweep(*sweep);
        readExercise(m_root, m_experiment);
        return m_experiment;
    }

    void readStart(const TomlValue& table, Settings& start) {
        const std::optional<TomlValue> given = table.find("start_at");
        if (!given)
            return;
        start.clear();
        // TOML makes a table of what stands before a dot.
        const std::function<void(const TomlValue&, const std::string&)> read = [&](const TomlValue& part,
                                                                                   const std::string& prefix) {
            for (const TomlValue& entry : part.entries())
                entry.isTable() ? read(entry, prefix + entry.key() + ".")
                                : void(start[prefix + entry.key()] = entry.typed());
        };
        read(*given, "");
        given->blame([&] { checkedRecipes(m_experiment); });
    }

    void readWords() {
        for (auto [key, text] :
             {std::pair("title", &m_experiment.title), std::pair("question", &m_experiment.question),
              std::pair("answer", &m_experiment.answer), std::pair("research", &m_experiment.research)})
            if (const auto value = m_root.find(key))
                *text = value->text();
    }

    void readClock() {
        if (const auto duration = m_root.find("duration"))
            duration->blame([&] { m_experiment.setDurationAndPace(parseDuration(duration->typed())); });
        if (const auto speed = m_root.find("speed")) {
            speed->blame([&] {
                m_experiment.speed = parseTime(speed->typed());
                positive.check(speed->key(), m_experiment.speed);
            });
        }
        if (const auto ending = m_root.find("ending")) {
            const Parameter endings{.name = "ending", .options = {atEndNames.begin(), atEndNames.end()}};
            ending->blame([&] { m_experiment.atEnd = static_cast<AtEnd>(endings.optionIndex(ending->text())); });
        }
    }

    static void readMethod(const TomlValue& table, MethodSetup& setup) {
        if (const auto method = table.find("method"))
            method->blame([&] { setup.method = Method::parse(method->text()).text(); });
        if (const auto projection = table.find("projection"))
            setup.projection = projection->flag();
    }

    /// Letter case matters only where it tells two parameters apart.
    std::string parameterNamed(const std::string& key) const {
        const std::vector<Parameter>& parameters = m_experiment.model->parameters();
        for (const Parameter& parameter : parameters)
            if (indexOfName(parameters, key) < 0 && equalIgnoringCase(parameter.name, key))
                return parameter.name;
        return key;
    }

    void readSettings(const TomlValue& table, const std::string& prefix) {
        std::set<std::string> given;
        for (const TomlValue& entry : table.entriesOf("parameters")) {
            if (!given.insert(spelledOut(parameterNamed(entry.key()))).second)
                entry.fail(Message("%1 is given twice", {Quoted(entry.key())}));
            entry.blame([&] { m_experiment.set(prefix + parameterNamed(entry.key()), entry.typed()); });
            m_values.push_back(entry);
        }
        for (const TomlValue& change : table.elementsOf("changes"))
            readChange(change, prefix);
    }

    void readChange(const TomlValue& change, const std::string& prefix) {
        double time = 0;
        change.at("at").blame([&] { time = parseTime(change.at("at").typed()); });
        for (const TomlValue& entry : change.entries()) {
            if (equalIgnoringCase(entry.key(), "at"))
                continue;
            entry.blame([&] { m_experiment.change(time, prefix + parameterNamed(entry.key()), entry.typed()); });
            m_values.push_back(entry);
        }
    }

    void readRuns(const TomlValue& runs) {
        const std::vector<TomlValue> entries = runs.entries();
        if (entries.empty() || entries.size() > Experiment::mostRuns)
            runs.fail(Message("an experiment has from 1 to %1 runs", {Experiment::mostRuns}));
        m_experiment.runs.clear();
        for (const TomlValue& run : entries) {
            constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789_-";
            const std::string name = lowerCase(run.key());
            if (name.empty() || name[0] == '-' || name.find_first_not_of(allowed) != std::string::npos)
                run.fail(Message("a run's name has only letters, digits, '_' and '-'; its label may be any text"));
            run.allowOnly(
                {"label", "keep_label", "pinned", "parameters", "changes", "method", "projection", "start_at"});
            const auto label = run.find("label");
            m_experiment.runs.push_back({run.key(), label ? label->text() : ""});
            if (const auto keep = run.find("keep_label"))
                m_experiment.runs.back().keepsLabel = keep->flag();
            if (const auto pinned = run.find("pinned"))
                m_experiment.runs.back().pinned = pinned->flag();
            if (m_experiment.runs.front().pinned)
                run.fail(Message("the first run cannot be pinned"));
            readMethod(run, m_experiment.runs.back().stepping);
            readSettings(run, run.key() + ".");
            if (run.find("start_at") && !m_experiment.runs.back().pinned)
                run.at("start_at")
                    .fail(Message("only a pinned run has a 'start_at' of its own; the others share the experiment's"));
            readStart(run, m_experiment.runs.back().start);
        }
    }

    /// Values may depend on one another, so they are checked together; the line is that of the first one named.
    void checkValues() const {
        try {
            m_experiment.recipes();
        } catch (const InputError& error) {
            const Model& model = *m_experiment.model;
            for (const std::string& subject : error.message().parameters())
                for (const TomlValue& value : m_values)
                    if (model.parameters()[model.parameterIndex(parameterNamed(value.key()))].name == subject)
                        value.fail(error.message());
            m_root.fail(error.message());
        }
    }

    void readGraph(const TomlValue& table) {
        table.allowOnly({"title", "x", "y", "spare", "dots", "log", "present", "x_range", "y_range", "kind", "wrap",
                         "orbits", "at", "unit"});
        Graph graph;
        if (const auto kind = table.find("kind")) {
            const Parameter kinds{.name = "kind", .options = {Graph::kindNames.begin(), Graph::kindNames.end()}};
            kind->blame([&] { graph.kind = static_cast<Graph::Kind>(kinds.optionIndex(kind->text())); });
        }
        if (graph.kind == Graph::Kind::Channels || table.find("y"))
            graph.y = table.at("y").texts();
        for (const auto& [key, text] :
             {std::pair("at", &graph.event), {"title", &graph.title}, {"x", &graph.x}, {"unit", &graph.unit}})
            if (const auto given = table.find(key))
                *text = given->text();
        for (const auto& [key, flag] : {std::pair("spare", &graph.spare),
                                        {"dots", &graph.dots},
                                        {"log", &graph.log},
                                        {"present", &graph.present},
                                        {"wrap", &graph.wraps},
                                        {"orbits", &graph.hasOrbits}})
            if (const auto given = table.find(key))
                *flag = given->flag();
        for (const auto& [key, range] : {std::pair("x_range", &graph.xRange), std::pair("y_range", &graph.yRange)}) {
            if (const auto given = table.find(key)) {
                *range = numbersIn<2>(*given, 1e300);
                const double limit = graph.log && range == &graph.yRange ? 300 : 1e300;
                if (!((**range)[0] < (**range)[1]) || (**range)[0] < -limit || (**range)[1] > limit)
                    given->fail(
                        Message("%1 must run from a smaller number to a larger one, within ±%2", {Quoted(key), limit}));
            }
        }
        graph.dots = graph.dots || !graph.event.empty();
        m_experiment.graphs.push_back(graph);
        table.find("y").value_or(table).blame([&] { checkGraph(m_experiment, m_experiment.recipes(), graph); });
    }

    void readSweep(const TomlValue& table) {
        table.allowOnly({"vary", "measure", "title", "log", "wrap"});
        SweepSetup& sweep = m_experiment.sweep = {.measure = table.at("measure").text()};
        for (const TomlValue& range : table.at("vary").elements())
            range.blame([&] { sweep.axes.push_back(SweepAxis::parse(range.text())); });
        if (const auto title = table.find("title"))
            sweep.title = title->text();
        if (const auto log = table.find("log"))
            sweep.log = log->flag();
        if (const auto wrap = table.find("wrap"))
            sweep.wraps = wrap->flag();
        table.blame([&] { const Sweep trial(m_experiment); });
    }

    void readView(const TomlValue& table) {
        ViewSetup& view = m_experiment.view;
        std::vector<std::string> keys{"sliders", "show", "hide", "equations", "cameras", "observer"};
        keys.insert(keys.end(), cameraKeys.begin(), cameraKeys.end());
        table.allowOnly(keys);
        if (const auto observer = table.find("observer")) {
            view.observer = observer->text();
            observer->blame([&] { m_experiment.recipes(); });
        }
        const auto presentation = m_experiment.presentationOf(m_experiment.recipes().front());
        const Picture& picture = presentation->picture;
        if (const auto sliders = table.find("sliders")) {
            view.sliders = sliders->texts();
            for (const std::string& name : view.sliders)
                sliders->blame([&] { m_experiment.model->parameterIndex(name); });
        }
        const std::vector<Picture::Layer>& layers = picture.layers();
        for (const auto& [key, shown] : {std::pair("show", true), std::pair("hide", false)}) {
            const auto list = table.find(key);
            for (const std::string& name : list ? list->texts() : std::vector<std::string>()) {
                if (indexOfName(layers, name) < 0)
                    table.at(key).fail(unknownName("layer", name, namesOf(layers)));
                view.layers[name] = shown;
            }
        }
        if (const auto shown = table.find("equations"))
            view.equations = shown->flag();
        readCamera(table, "", view);
        for (const TomlValue& camera : table.entriesOf("cameras")) {
            const std::vector<View> others(picture.views().begin() + 1, picture.views().end());
            if (indexOfName(others, camera.key()) < 0)
                camera.fail(unknownName("view", camera.key(), namesOf(others)));
            camera.allowOnly(cameraKeys);
            readCamera(camera, camera.key(), view);
        }
    }

    TomlValue m_root;
    Experiment m_experiment;
    std::vector<TomlValue> m_values; // of parameters, for the line of an error
};

void refuseIfCutShort(const std::string& text, const std::string& fileName) {
    if (text.find(promiseOfEnd) < 100 && text.find(markOfEnd.substr(1)) == std::string::npos)
        throw FileError({fileName},
                        Message("the file was cut short. To open what is left, remove the comment at its top"));
}

/// A cut explains any fault of syntax, so it is named first.
TomlValue parseWhole(std::string_view bytes, const std::string& fileName) {
    try {
        TomlValue root = TomlValue::parse(bytes, fileName);
        refuseIfCutShort(root.fileText(), fileName);
        return root;
    } catch (const FileError&) {
        refuseIfCutShort(decodedText(bytes), fileName);
        throw;
    }
}

} // namespace

std::variant<Experiment, Lesson> readExperimentOrLesson(std::string_view bytes, const std::string& fileName) {
    const TomlValue root = parseWhole(bytes, fileName);
    if (isModelFile(root))
        return Reader(root).readModelFile(stemOf(fileName));
    root.checkFormat(experimentFormat);
    const std::optional<TomlValue> experiments = root.find("experiments");
    if (!experiments)
        return Reader(root).read();
    root.allowOnly({"format", "title", "experiments"});
    Lesson lesson;
    if (const auto title = root.find("title"))
        lesson.title = title->text();
    for (const TomlValue& entry : experiments->elements())
        lesson.experiments.push_back(Reader(entry).read());
    if (lesson.experiments.empty())
        experiments->fail(Message("a lesson needs at least one experiment"));
    return lesson;
}

Experiment readModelFile(std::string_view bytes, const std::string& fileName) {
    return Reader(TomlValue::parse(bytes, fileName)).readModelFile(stemOf(fileName));
}

bool holdsModel(std::string_view bytes) {
    try {
        return isModelFile(TomlValue::parse(bytes, {}));
    } catch (const FileError&) {
        const std::string text = "\n" + lowerCase(decodedText(bytes));
        const auto has = [&text](const char* start) { return text.find(start) != std::string::npos; };
        return (has("\n[particles") || has("\n[chains") || has("\n[coordinates")) && !has("\nsource");
    } catch (const InputError&) {
        return false;
    }
}

Experiment readExperiment(std::string_view bytes, const std::string& fileName) {
    std::variant<Experiment, Lesson> content = readExperimentOrLesson(bytes, fileName);
    if (std::holds_alternative<Lesson>(content))
        throw InputError(
            Message("%1 is a lesson, which only the window and report take, and without set-up options", {fileName}));
    return std::get<Experiment>(std::move(content));
}

} // namespace clab

// Any set-up within the sliders runs with a balanced ledger, or is refused for a reason that holds. By default this
// tries a seeded part; with CONSTRAINT_LAB_THOROUGH=1 it tries every corner of the sliders, or 4,096 where there are
// more than 16 sliders, and 1,000 random set-ups of each model.

#include "core/support/text.h"
#include "tests/fuzz/parsers.h"
#include "tests/support.h"

#include <constraint_lab/simulation.h>

#include <QDir>

#include <random>

using namespace clab;
using namespace clab::testing;

namespace {

bool isThorough() {
    return qEnvironmentVariableIsSet("CONSTRAINT_LAB_THOROUGH");
}

struct Tally {
    int balanced = 0;
    int refused = 0;
};

/// A part of the message with which a set-up must be refused, or nothing if it must run. It is worked out here from
/// the settings, and owes the models' own checks nothing.
QString dueRefusal(const Experiment& experiment) {
    const auto value = [&](const std::string& name) {
        const auto setting = experiment.settings.find(name);
        return setting != experiment.settings.end()
                   ? std::stod(setting->second)
                   : experiment.model->parameters()[experiment.model->parameterIndex(name)].value;
    };
    const std::string& model = experiment.model->name();
    if (model == "disk" && value("mu_kinetic") > value("mu_static"))
        return "may not exceed mu_static";
    if (model == "bead" && std::abs(value("r0")) > value("wire_length"))
        return "wire_length";
    return {};
}

/// What is wrong with a set-up's run, or nothing.
QString faultOf(const Experiment& experiment, Tally& tally) {
    std::optional<Run> run;
    const QString complaint = complaintOf([&] { run.emplace(experiment.recipes().front()); });
    if (const QString due = dueRefusal(experiment); !run || !due.isEmpty()) {
        ++tally.refused;
        return !due.isEmpty() && complaint.contains(due) ? QString()
                                                         : "the answer is '" + complaint + "', and not '" + due + "'";
    }
    const double until = 2 * secondOf(experiment);
    if (const std::optional<Ending> ending = run->ending(until); ending && !ending->failure.empty())
        return QString::fromStdString(ending->message().text());
    const auto index = [&](const char* name) { return run->equations().channelIndex(name); };
    run->choose({index("energy_error"), index("kinetic_energy"), index("potential_energy"), index("dissipated"),
                 index("constraint_error")});
    double scale = until == 2 ? 1e-3 : 0;
    double error = 0;
    double dissipated = 0;
    for (int i = 0; i <= 16; ++i) {
        const std::span<const double> now = run->chosenAt(until * i / 16);
        if (!std::isfinite(now[0] + now[1] + now[2] + now[3] + now[4]))
            return "the ledger is not finite";
        scale = std::max(scale, now[1] + std::abs(now[2]) + now[3]);
        error = std::max(error, std::abs(now[0]));
        if (std::exchange(dissipated, now[3]) - now[3] > 1e-13 * scale)
            return QString("the dissipated energy falls to %1 J").arg(now[3]);
        if (now[4] > 1e-9)
            return QString("a constraint is off by %1").arg(now[4]);
    }
    ++tally.balanced;
    return error <= 1e-9 * scale ? QString::fromStdString(run->faultUntil(until).text())
                                 : QString("the ledger is off by %1 of %2 J").arg(error).arg(scale);
}

QString tried(const Experiment& experiment, Tally& tally) {
    QString fault = faultOf(experiment, tally);
    for (const auto& [name, value] : fault.isEmpty() ? Settings() : experiment.settings)
        fault += QString(" --set %1=%2").arg(name.c_str(), value.c_str());
    return fault;
}

void report(const Tally& tally) {
    if (isThorough())
        qInfo("%d balanced, %d refused", tally.balanced, tally.refused);
}

/// One experiment for each combination of the model's choices.
std::vector<Experiment> variantsOf(const std::string& model) {
    std::vector<Experiment> all{experimentNamed(model)};
    for (const Parameter& parameter : all.front().model->parameters()) {
        for (std::size_t option = 1, before = all.size(); option < parameter.options.size(); ++option) {
            for (std::size_t i = 0; i < before; ++i) {
                Experiment variant = all[i];
                variant.set(parameter.name, parameter.options[option]);
                all.push_back(variant);
            }
        }
    }
    return all;
}

/// Bodies are dragged by up to a metre too, except where that makes another problem of an example.
bool isVaried(const Parameter& parameter, const QString& model) {
    static const QStringList undragged{"bicycle",  "chimney", "double-atwood", "heavy-pulley",
                                       "molecule", "race",    "slider-crank",  "spool"};
    return !parameter.isDragged || !undragged.contains(model);
}

void addModelRows() {
    QTest::addColumn<QString>("model");
    for (const auto& model : builtInModels())
        QTest::newRow(model->name().c_str()) << QString::fromStdString(model->name());
    for (const std::string& name : exampleNames())
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
}

} // namespace

class RobustnessTest : public QObject {
    Q_OBJECT

private slots:
    void corners_data() { addModelRows(); }

    void corners() {
        QFETCH(QString, model);
        Tally tally;
        std::mt19937 random(1);
        for (const Experiment& variant : variantsOf(model.toStdString())) {
            std::vector<Parameter> sliders;
            for (std::size_t i = 0; i < variant.model->parameters().size(); ++i)
                if (const Parameter& p = variant.model->parameters()[i];
                    !p.isChoice() && isVaried(p, model) && variant.recipes().front().equations->uses(i))
                    sliders.push_back(variant.model->parameters()[i]);
            const bool triesAll = isThorough() && sliders.size() <= 16;
            const std::size_t turns = triesAll ? std::size_t(1) << sliders.size() : isThorough() ? 4096 : 12;
            for (std::size_t turn = 0; turn < turns; ++turn) {
                const std::size_t corner = triesAll ? turn : random();
                Experiment experiment = variant;
                for (std::size_t i = 0; i < sliders.size(); ++i)
                    experiment.set(sliders[i].name,
                                   exactText((corner >> i & 1U) != 0 ? sliders[i].slider.high : sliders[i].slider.low));
                const QString fault = tried(experiment, tally);
                QVERIFY2(fault.isEmpty(), qPrintable(fault));
            }
        }
        QVERIFY(tally.balanced > 0);
        report(tally);
    }

    void randomSetUps_data() { addModelRows(); }

    /// Zero and the default come up often, as that is where the special cases are.
    void randomSetUps() {
        QFETCH(QString, model);
        Tally tally;
        const Experiment usual = experimentNamed(model.toStdString());
        for (int seed = 0; seed < (isThorough() ? 1000 : 40); ++seed) {
            std::mt19937 random(seed);
            Experiment experiment = usual;
            for (const Parameter& p : experiment.model->parameters()) {
                const unsigned way = random() % 8;
                const double share = draw(random);
                if (p.isChoice())
                    experiment.set(p.name, p.options[random() % p.options.size()]);
                else if (way > 0 && isVaried(p, model))
                    experiment.set(p.name, exactText(way == 1 ? std::clamp(0.0, p.slider.low, p.slider.high)
                                                              : std::lerp(p.slider.low, p.slider.high, share)));
            }
            const QString fault = tried(experiment, tally);
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
        QVERIFY(tally.balanced > 10);
        report(tally);
    }

    void specialCasesBalance() {
        const std::vector<std::pair<std::string, Settings>> cases{
            {"pendulum", {{"g", "0"}, {"link", "string"}}},
            {"pendulum", {{"theta0", "pi/2"}, {"link", "string"}}},
            {"bead", {{"omega", "0"}, {"g", "0"}}},
            {"bead",
             {{"omega", "0"},
              {"r0", "1.3861521793031488"},
              {"u0", "0"},
              {"mass", "1.1792437733335523"},
              {"g", "23.826603765791887"}}},
            {"chart", {{"omega0", "0"}, {"angular_acceleration", "0"}}},
            {"disk", {{"mu_static", "0"}, {"mu_kinetic", "0"}}},
            {"disk", {{"force", "15"}}},
            {"disk", {{"force", "15"}, {"mu_kinetic", "0.5"}, {"v0", "1"}}},
            {"cylinder", {{"speed", "0"}}},
            {"cylinder", {{"motion", "bouncing"}, {"speed", "0"}, {"g", "0"}}},
            {"cylinder", {{"motion", "bouncing"}, {"section", "plates"}, {"inward_speed", "1e-12"}}},
            {"double-pendulum", {{"g", "0"}}},
            {"double-atwood", {{"left-shift-z", "0.1"}}}, // only the strings decide where its hanger goes
            {"spool", {{"spool-shift-x", "0.2"}}},
            {"ladder", // at rest on the ground, where the potential is 0
             {{"L", "1"},
              {"alpha", "20deg"},
              {"g", "25"},
              {"m", "20"},
              {"ladder-shift-x", "-1"},
              {"ladder-shift-z", "-1"}}},
            {"loop", {{"h", "0.4"}, {"car-shift-x", "0.52"}, {"car-shift-z", "-0.32"}}}, // onto another piece
            {"peg", {{"d", "0.1"}, {"theta0", "10deg"}, {"bob-shift-x", "0.41"}}},       // across the peg
            {"cradle", // which comes to its dead centre, and passes it
             {{"A-shift-x", "-0.447375046891946"},
              {"B-shift-x", "0.9563009254532635"},
              {"B-shift-z", "0.4007529372816796"},
              {"C-shift-x", "0"},
              {"C-shift-z", "0.9496001428807155"},
              {"D-shift-x", "0.2832813685022484"},
              {"D-shift-z", "0.8625709148735206"},
              {"E-shift-x", "-0.7794582941055899"},
              {"E-shift-z", "0"},
              {"e", "0.9567907694393748"},
              {"g", "18.434722124001645"},
              {"l", "0.23380802186061816"},
              {"theta0", "0.16026893465508008"}}},
            {"[particles.p]\nmass = 1\nposition = [0, 0, 0]\nvelocity = [1, 0, 0]\n[constraints]\nw = { rule = 'p.z >= "
             "0', restitution = 1 }",
             {}}};
        Tally tally;
        for (const auto& [model, settings] : cases)
            QCOMPARE(tried(experimentOf(model, settings), tally), "");
        QCOMPARE(tally.balanced, cases.size());
    }

    /// Each ball is dragged by a metre along x and z, which brings the strings into line with the row.
    void aCradleGetsPastItsDeadCentre_data() {
        QTest::addColumn<QString>("drags");
        QTest::addColumn<Settings>("settings");
        const auto add = [](const char* trap, const char* drags, const char* e, const char* g, const char* theta0,
                            const char* l = "0.2") {
            QTest::newRow(trap) << drags << Settings{{"e", e}, {"g", g}, {"theta0", theta0}, {"l", l}};
        };
        add("an overlap that is handed to and fro", "---+-+-+-+", "0.9", "25", "70deg");
        add("an overlap that is levered up", "+-+++-++++", "1", "25", "5deg");
        add("a string that must stay slack by a hair", "+-+-+--+-+", "1", "25", "5deg");
        add("contacts that bear only rounding", "-++---+-++", "0.9", "25", "70deg");
        add("a blow right at it", "---+--+-++", "1", "25", "70deg");
        add("a blow that jams", "+-+-+-+--+", "0.9", "25", "5deg");
        add("rebounds without end", "--+-----++", "1", "25", "70deg");
        add("a start whose pivots cycle", "-+++-++---", "1", "1", "70deg", "0.20824957722990067");
    }

    void aCradleGetsPastItsDeadCentre() {
        QFETCH(QString, drags);
        QFETCH(Settings, settings);
        for (int i = 0; i < drags.size(); ++i)
            settings[QString("%1-shift-%2").arg(QChar('A' + i / 2), i % 2 == 0 ? "x" : "z").toStdString()] =
                drags[i] == '+' ? "1" : "-1";
        Tally tally;
        QCOMPARE(tried(experimentOf("cradle", settings), tally), "");
    }

    void aSavedFileThatIsCutAnywhereIsRefused() {
        const std::string saved = writeExperiment(findPreset(*findModel("disk"), "race").experiment);
        for (std::size_t length = 0; length + 1 < saved.size(); ++length)
            QVERIFY2(complaintOf([&] { readExperiment(saved.substr(0, length), "cut.toml"); }) != "(no complaint)",
                     saved.substr(0, length).c_str());
        VERIFY_CONTAINS(complaintOf([&] { readExperiment(saved.substr(0, saved.size() / 2), "cut.toml"); }),
                        "cut short");
    }

    void whatTheFuzzersFoundIsHandled() {
        const QFileInfoList findings = QDir("findings").entryInfoList(QDir::Files);
        QVERIFY(!findings.isEmpty());
        for (const QFileInfo& file : findings)
            for (const auto parser :
                 {fuzzing::formula, fuzzing::value, fuzzing::experiment, fuzzing::model, fuzzing::data})
                QVERIFY_THROWS_NO_EXCEPTION(fuzzing::attempt(parser, contentOf(file.filePath())));
    }

    void theLibraryKeepsItsRunAfterBadInput() {
        Simulation atwood("atwood");
        atwood.set("mass2", 6);
        QVERIFY_THROWS_EXCEPTION(InputError, atwood.set("mass2", -1));
        QVERIFY_THROWS_EXCEPTION(InputError, atwood.value("x", -1));
        atwood.change(0.1, "g", 0);
        VERIFY_NEAR(atwood.value("v", 0.3), 0.1 * 9.81 / 2, 1e-13);
        QCOMPARE(atwood.events(10).size(), 1);
        Simulation falling = Simulation::fromText(
            "format = 1\n[coordinates]\nx = 1\n[energy]\nkinetic = 'x_dot^2/2'\npotential = '-1/x'");
        QCOMPARE(falling.channels()[1], "x");
        QVERIFY_THROWS_EXCEPTION(WorkError, falling.value("x", 2));
    }
};

QTEST_APPLESS_MAIN(RobustnessTest)
#include "robustness_test.moc"

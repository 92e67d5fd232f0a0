// Times, units and noise of runs that are far from a metre and a second.

#include "core/analysis/time_scale.h"
#include "core/csv/csv.h"
#include "core/experiment/results.h"
#include "core/experiment/showcase.h"
#include "core/experiment/sweep.h"
#include "core/experiment_files/experiment_writer.h"
#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "tests/support.h"

#include <numbers>
#include <set>

using namespace clab;
using namespace clab::testing;

namespace {

constexpr double day = 86400;

/// In the middle of its slope, where a force holds it in balance but for rounding.
const std::string balanced = R"toml(
    [parameters]
    s = 1
    [particles.block]
    mass = "3*s"
    position = [0, 0, 0]
    force = ["30*s*s*sin(0.3)*cos(0.3)", 0, "30*s*s*sin(0.3)^2"]
    [energy]
    potential = "30*s*s*block.z"
    [constraints]
    slope = "block.z = block.x*tan(0.3)")toml";

std::string oscillator(double rate) {
    return "[coordinates]\nx = 1e-9\n[energy]\nkinetic = \"x_dot^2/2\"\npotential = \"(" + exactText(rate) +
           "*x)^2/2\"";
}

} // namespace

class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void valuesTakeAFittingUnit() {
        for (const auto& [value, unit, text] : std::initializer_list<std::tuple<double, const char*, const char*>>{
                 {0, "s", "0 s"},
                 {0.05, "s", "0.05 s"},
                 {1000, "s", "1000 s"},
                 {2e-14, "s", "20 fs"},
                 {1800, "s", "30 min"},
                 {day, "s", "24 h"},
                 {30 * day, "s", "30 days"},
                 {1e9 * 365.25 * day, "s", "1×10⁹ years"},
                 {0.002, "m", "0.002 m"},
                 {-5.3e-11, "m", "-53 pm"},
                 {4e7, "m", "40000 km"},
                 {1.496e11, "m", "1.496×10¹¹ m"},
                 {29800, "m/s", "29.8 km/s"},
                 {1.6e-19, "J", "1.6×10⁻¹⁹ J"},
                 {9.1e-31, "kg", "9.1×10⁻³¹ kg"},
                 {4e-6, "m²", "4×10⁻⁶ m²"},
                 {1e-6, "", "1×10⁻⁶"}})
            QCOMPARE(QString::fromStdString(say("%1", {Quantity{value, unit}})), QString(text));
    }

    void timesMayBeTypedWithAUnit() {
        for (const auto& [text, seconds] : std::initializer_list<std::pair<const char*, double>>{{"1/4", 0.25},
                                                                                                 {"2 s", 2},
                                                                                                 {"20 fs", 2e-14},
                                                                                                 {"0,3ns", 3e-10},
                                                                                                 {"7 us", 7e-6},
                                                                                                 {"7 µs", 7e-6},
                                                                                                 {"1.5 min", 90},
                                                                                                 {"1 day", day},
                                                                                                 {"3days", 3 * day}})
            VERIFY_NEAR(parseTime(text), seconds, 0);
        for (const char* text : {"s", "2 * s"})
            QVERIFY2(complaintOf([text] { parseTime(text); }) != "(no complaint)", text);
        VERIFY_CONTAINS(complaintOf([] { parseTime("3 km"); }), "'km' is no unit of time");
    }

    void everyRunPlaysInAboutTenSeconds() {
        for (int i = -300; i <= 300; ++i) {
            const double duration = std::pow(1.37, i);
            const TimeScale scale(duration);
            if (duration >= 0.05 && duration <= 1000) {
                QVERIFY(scale.pace() == 1 && scale.timeOfTick(7) == 0.07);
            } else {
                VERIFY_NEAR(duration / scale.pace(), 11, 4.5);
                VERIFY_NEAR(scale.ticksAt(duration), 550, 450);
            }
        }
        VERIFY_NEAR(TimeScale(3.2e7).pace(), 30 * day, 0);
    }

    void aFileKeepsItsOwnSpeed() {
        const std::string start = "model = \"pendulum\"\nduration = \"200 fs\"\n";
        VERIFY_NEAR(experimentOf(start).speed, 2e-14, 0);
        VERIFY_NEAR(experimentOf(start + "speed = 1").speed, 1, 0);
        VERIFY_NEAR(experimentOf("model = \"pendulum\"\npreset = \"string-goes-slack\"\nduration = 7").speed,
                    findPreset(*findModel("pendulum"), "string-goes-slack").experiment.speed, 0);
    }

    void extremeExperimentsAreSavedWhole() {
        Experiment experiment = experimentOf("pendulum", {{"mass", "1.989e+30"}, {"damping", "1e-34"}});
        experiment.duration = 123456789012345678901.0;
        experiment.speed = 3e-19;
        experiment.change(1.2345678901234567e19, "g", "6.674e-11");
        experiment.graphs = {{.y = {"energy"}, .yRange = std::array{-1e42, 1e42}}};
        QVERIFY(readExperiment(writeExperiment(experiment), "saved.toml") == experiment);
    }

    void rowsAndSweepsAreRoundAtAnyScale() {
        VERIFY_NEAR(CsvRequest::usualSpacing(1e-6), 0.01, 0);
        VERIFY_NEAR(CsvRequest::usualSpacing(1e7), 0.01, 0);
        VERIFY_NEAR(CsvRequest::usualSpacing(3.2e7), 5e4, 0);
        VERIFY_NEAR(CsvRequest::usualSpacing(1e-12), 1e-15, 0);

        QString rows;
        writeCsv(experimentOf("pendulum"),
                 {.until = 1e-24, .every = 1e-25, .channels = {"t"}, .rows = [&](std::string_view text) {
                      rows += std::string(text).c_str();
                  }});
        QCOMPARE(rows.simplified(), "t [s] 0 1e-25 2e-25 3e-25 4e-25 5e-25 6e-25 7e-25 8e-25 9e-25 1e-24");

        for (const std::string power : {"e-31", "e30"})
            for (std::size_t place = 0; place < 9; ++place)
                VERIFY_NEAR((Sweep::Axis{.from = parseTime("1" + power), .to = parseTime("9" + power), .count = 9})
                                .valueAt(place),
                            parseTime(std::to_string(place + 1) + power), 0);
    }

    /// Its pace is guessed from the beginning, which the second outgrows. The third falls into a pole.
    void aRecordingIsDenseWhateverItsBeginning() {
        for (const auto& [potential, isSteady] :
             {std::pair("50*x^2", true), {"(50 + t^4)*x^2", false}, {"50*x^2 - 1e-9*x/(30 - t)^2", false}}) {
            const Experiment experiment =
                experimentOf(onALine("value = 1", std::string("potential = '") + potential + "'"));
            Run run(experiment.recipes().front());
            QCOMPARE(Recording::inOnePass(run, 0, 40, 1).has_value(), isSteady);
            const Results results({experiment, 0, 40});
            const Recording& recording = results.recordings().front();
            const double last = recording.times().back();
            VERIFY_NEAR(last, run.ending(40) ? 30 : 40, 0.05);
            QCOMPARE_GE(recording.size(), std::min<std::size_t>(3 * run.stateAt(last).steps, 20000)); // its most
            QCOMPARE(recording.channel(recording.equations().channelIndex("x")).back(), run.value("x", last));
        }
    }

    /// Equal ones share their memory, but withdrawing a prediction takes no other along.
    void aRecordingHoldsEveryOutput() {
        const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        std::size_t predictions = 0;
        for (const auto& model : builtInModels()) {
            Experiment experiment = presetsOf(*model).front().experiment;
            if (indexOfName(model->parameters(), "g") >= 0)
                experiment.change(0.1, "g", "9");
            const Results results({experiment, 0, 0.2});
            const Recording& recording = results.recordings().front();
            const Sample last = Run(recording.recipe()).at(recording.times().back(), Detail::Recorded);
            std::set<const double*> columns;
            for (std::size_t i = 0; i < last.channels.size(); ++i) {
                QVERIFY(same(recording.channel(i).back(), last.channels[i]));
                columns.insert(recording.channel(i).data());
            }
            for (Slot slot = 0; slot < last.recorded.size(); ++slot) {
                const bool isWithdrawn =
                    !experiment.changes.empty() && std::ranges::count(recording.probes().predictions, slot) > 0;
                predictions += isWithdrawn ? 1 : 0;
                QVERIFY(same(recording.slot(slot).back(), isWithdrawn ? noValue : last.recorded[slot]));
                columns.insert(recording.slot(slot).data());
            }
            QCOMPARE_LT(columns.size(), last.channels.size() + last.recorded.size());
        }
        QCOMPARE_GT(predictions, 0U);
    }

    void smallValuesAreNotNoise() {
        const Results results({experimentOf("models/any-size-pendulum.toml"), 0, 2e-4});
        const Recording& recording = results.recordings().front();
        const auto standsOut = [&](const char* name) {
            const std::size_t channel = recording.equations().channelIndex(name);
            return std::ranges::any_of(recording.channel(channel),
                                       [&](double value) { return std::abs(value) > recording.noiseFloor(channel); });
        };
        for (const char* name : {"bob.x", "bob.x_dot", "kinetic_energy", "rod.force"})
            QVERIFY2(standsOut(name), name);
        for (const char* name : {"reaction_power", "reaction_work"})
            QVERIFY2(!standsOut(name), name);
    }

    void channelsWithoutAUnitHideNoneOfTheOthers() {
        const Results results({experimentOf(oscillator(1e3) + "\n[channels]\nlarge = \"1e20*x\""), 0, 0.01});
        const Recording& recording = results.recordings().front();
        QVERIFY(recording.noiseFloor(recording.equations().channelIndex("x")) < 1e-15);
    }

    void noiseIsNoiseAtAnyScale() {
        for (const char* size : {"1e-20", "1", "1e3"}) {
            const Results results({experimentOf(balanced, {{"s", size}}), 0, 2});
            const Recording& recording = results.recordings().front();
            for (const char* name : {"block.x", "block.x_dot", "kinetic_energy", "energy", "reaction_power"}) {
                const std::size_t channel = recording.equations().channelIndex(name);
                for (const double value : recording.channel(channel))
                    QVERIFY2(std::abs(value) <= recording.noiseFloor(channel), qPrintable(QString(name) + " " + size));
            }
        }
    }

    void noPresetShowsItsNoise() {
        for (const auto& model : builtInModels()) {
            for (const Preset& preset : presetsOf(*model)) {
                const Results results({preset.experiment, 0, preset.experiment.duration});
                const Recording& recording = results.recordings().front();
                const std::vector<Channel>& channels = recording.equations().channels();
                for (std::size_t i = 0; i < channels.size(); ++i) {
                    double largest = 0;
                    for (const double value : recording.channel(i))
                        largest = std::max(largest, std::abs(value));
                    QVERIFY2(channels[i].measuresError || (largest <= recording.noiseFloor(i)) == (largest < 1e-9),
                             (preset.name + " " + channels[i].name + " " + exactText(largest)).c_str());
                }
            }
        }
    }

    void theWindowFindsTheDurationOfAMotion() {
        for (const double rate : {1e6, 1e3, 1e-2}) {
            const Experiment shown = showcased(experimentOf(oscillator(rate)));
            VERIFY_NEAR(shown.duration * rate / (2 * std::numbers::pi), 3, 0.2);
            VERIFY_NEAR(shown.duration / shown.speed, 11, 4.5);
        }
        for (const double rate : {100.0, 1.0, 0.1})
            QCOMPARE(showcased(experimentOf(oscillator(rate))).duration, 10);
        QCOMPARE(experimentOf(oscillator(1e6)).duration, 10); // on the command line
        QCOMPARE(showcased(experimentOf("duration = 2\n" + oscillator(1e3))).duration, 2);
    }

    void whatStandsStillHasNoTimeOfItsOwn_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("held by friction") << R"toml(
            gravity = 9.81
            plane = "xz"
            [bodies]
            ladder = { shape = "rod", mass = 5, from = [1, 0, 0], to = [0, 0, 1.7] }
            ground = { shape = "plane" }
            wall = { shape = "plane", axis = [1, 0, 0] }
            [contacts]
            foot = { between = ["ladder", "ground"], friction = 0.5 }
            top = { between = ["ladder", "wall"] })toml";
        QTest::newRow("free to drift") << R"toml(
            gravity = 1
            [particles.block]
            mass = 0.3
            position = [1, 0, 1]
            force = [0, 0, "0.1 + 0.2"])toml";
        QTest::newRow("free to turn") << R"toml(
            [coordinates]
            phi = { value = 0, unit = "rad", force = "0.1 + 0.2" }
            [energy]
            kinetic = "phi_dot^2/2"
            potential = "0.3*phi")toml";
        QTest::newRow("on a slope") << QString::fromStdString(balanced);
    }

    void whatStandsStillHasNoTimeOfItsOwn() {
        QFETCH(QString, text);
        QCOMPARE(showcased(experimentOf(text.toStdString())).duration, 10);
    }

    void aSlowAndSmallSwingKeepsItsTime() {
        const Experiment shown = showcased(experimentOf(R"toml(
            [coordinates]
            phi = { value = 1e-5, unit = "rad" }
            [energy]
            kinetic = "1e4*phi_dot^2/2"
            potential = "-cos(phi)")toml"));
        VERIFY_NEAR(shown.duration / (200 * std::numbers::pi), 3, 0.2);
    }

    void aStiffSpringLeavesASlowSwingItsTime() {
        QCOMPARE(showcased(experimentOf(R"toml(
            [particles.bob]
            mass = 1
            position = [0.6, 0, -0.801]
            [energy]
            potential = "10*bob.z + 1e6*(sqrt(bob.x^2 + bob.z^2) - 1)^2")toml"))
                     .duration,
                 10);
    }
};

QTEST_GUILESS_MAIN(ScaleTest)
#include "scale_test.moc"

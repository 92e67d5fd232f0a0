// The cases in data/reference_cases.json come from closed forms and from integrations independent of this engine.

#include "core/analysis/measure.h"
#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "tests/support.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace clab;
using namespace clab::testing;

namespace {

Experiment experimentFor(const QJsonObject& reference) {
    Experiment experiment = experimentOf(reference["model"].toString().toStdString());
    const QJsonObject settings = reference["set"].toObject();
    for (const QString& name : settings.keys())
        experiment.set(name.toStdString(), settings[name].isString() ? settings[name].toString().toStdString()
                                                                     : exactText(settings[name].toDouble()));
    for (const auto& entry : reference["changes"].toArray()) {
        const QStringList parts = entry.toString().replace(':', '=').split('=');
        experiment.change(parts[0].toDouble(), parts[1].toStdString(), parts[2].toStdString());
    }
    return experiment;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void agrees_data() {
        QTest::addColumn<QJsonObject>("reference");
        QFile file("reference_cases.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray cases = QJsonDocument::fromJson(file.readAll()).array();
        QVERIFY(!cases.isEmpty());
        for (const auto& entry : cases)
            QTest::newRow(qPrintable(entry.toObject()["name"].toString())) << entry.toObject();
    }

    void agrees() {
        QFETCH(QJsonObject, reference);
        Run run(experimentFor(reference).recipes().front());
        const double until = reference["until"].toDouble();
        const auto allowed = [&](double size) {
            return reference["tolerance"].toDouble() *
                   std::max(reference["relative"].toBool() ? 0.0 : 1.0, std::abs(size));
        };

        const QJsonObject expected = reference["expect"].toObject();
        for (const QString& name : expected.keys()) {
            const double value = reference.contains("measure") ? Measure::parse(name.toStdString()).of(run, until).value
                                                               : run.value(name.toStdString(), until);
            QVERIFY2(std::abs(value - expected[name].toDouble()) <= allowed(expected[name].toDouble()),
                     qPrintable(name + " is " + QString::number(value, 'g', 17)));
        }
        VERIFY_NEAR(run.value("energy_error", until), 0,
                    allowed(std::max(run.value("kinetic_energy", until), std::abs(run.value("energy", 0)))));
        VERIFY_RUNS(run, until);
        VERIFY_NEAR(run.value("constraint_error", until), 0, allowed(1));

        if (!reference.contains("events"))
            return;
        const auto events = eventsOf(run, until);
        const QJsonArray expectedEvents = reference["events"].toArray();
        QCOMPARE(static_cast<qsizetype>(events.size()), expectedEvents.size());
        for (qsizetype i = 0; i < expectedEvents.size(); ++i) {
            QCOMPARE(QString::fromStdString(events[i].first), expectedEvents[i][0].toString());
            VERIFY_NEAR(events[i].second, expectedEvents[i][1].toDouble(), allowed(events[i].second));
        }
    }

    void pendulumKeepsNineDigitsForAThousandSeconds() {
        Run run = runOf("pendulum");
        const std::size_t theta = run.equations().channelIndex("theta");
        const Slot exact = shownBy("pendulum", run).plots.overlays().at("theta").value;
        // All through the last swings: at a turning point, an error of phase would not show.
        for (int tenths = 9950; tenths <= 10000; ++tenths) {
            const Sample sample = run.at(tenths / 10.0, Detail::Recorded);
            VERIFY_NEAR(sample.channels[theta], sample.recorded[exact], 1e-10);
        }
        VERIFY_NEAR(run.value("theta", 1000), 1.0315885224419155, 1e-10);
    }
};

QTEST_APPLESS_MAIN(ReferenceTest)
#include "reference_test.moc"

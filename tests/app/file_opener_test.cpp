#include "app/cli/file_opener.h"
#include "app/panels/lab.h"
#include "app/panels/library.h"

#include <QFileInfo>
#include <QFileOpenEvent>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace clab;

class FileOpenerTest : public QObject {
    Q_OBJECT

private slots:
    void opensWhatTheSystemHandsOverButNotTheCommandLineAgain() {
        const QTemporaryDir settings;
        QCoreApplication::setOrganizationName("constraint-lab-test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
        const QString path = QFileInfo("experiment_format_1.toml").absoluteFilePath();
        Lab lab;
        const FileOpener opener(*lab.library(), {path});
        const auto handOver = [&] {
            QFileOpenEvent event(path);
            QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
            lab.waitForResults();
            return QString::fromStdString(lab.document().file(Document::Part::Experiment).path);
        };
        QCOMPARE(handOver(), QString());
        QCOMPARE(handOver(), path);
    }
};

QTEST_GUILESS_MAIN(FileOpenerTest)
#include "file_opener_test.moc"

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Commands</name>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Present, or stop presenting</source>
        <translation>Präsentation starten oder beenden</translation>
    </message>
    <message>
        <source>Ask again: pause with empty graphs</source>
        <translation>Neu fragen: Halt mit leeren Graphen</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>Antwort zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Pin this run, to compare</source>
        <translation>Lauf zum Vergleich festhalten</translation>
    </message>
    <message>
        <source>Sliders act from now on, or not</source>
        <translation>Regler wirken ab jetzt, oder nicht</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>Einen Parameter abtasten</translation>
    </message>
    <message>
        <source>Type or edit a model</source>
        <translation>Modell schreiben oder bearbeiten</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Add to the lesson</source>
        <translation>Zur Lektion hinzufügen</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Copy the scene</source>
        <translation>Szene kopieren</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Diese Liste</translation>
    </message>
    <message>
        <source>This model has no parameter to vary</source>
        <translation>Dieses Modell hat keinen Parameter zum Variieren</translation>
    </message>
    <message>
        <source>Previous event  [</source>
        <translation>Voriges Ereignis  [</translation>
    </message>
    <message>
        <source>Next event  ]</source>
        <translation>Nächstes Ereignis  ]</translation>
    </message>
    <message>
        <source>Play through events</source>
        <translation>Bei Ereignissen weiterlaufen</translation>
    </message>
    <message>
        <source>Pause at each event</source>
        <translation>Bei jedem Ereignis anhalten</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Diesen Lauf festhalten</translation>
    </message>
    <message>
        <source>Let sliders act from the start</source>
        <translation>Regler vom Start an wirken lassen</translation>
    </message>
    <message>
        <source>Let sliders act from now on</source>
        <translation>Regler ab jetzt wirken lassen</translation>
    </message>
    <message>
        <source>Remove the changes in mid-run</source>
        <translation>Änderungen im Lauf entfernen</translation>
    </message>
    <message>
        <source>Edit the model</source>
        <translation>Modell bearbeiten</translation>
    </message>
    <message>
        <source>Type a model</source>
        <translation>Modell schreiben</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Lesson…</source>
        <translation>Lektion…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save the model file as…</source>
        <translation>Modelldatei speichern unter…</translation>
    </message>
    <message>
        <source>Keys and mouse…</source>
        <translation>Tasten und Maus…</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Sprache (Language)…</translation>
    </message>
    <message>
        <source>Run it, show the answer, go to the next</source>
        <translation>Starten, Antwort zeigen, weiter</translation>
    </message>
    <message>
        <source>One such step back</source>
        <translation>Einen solchen Schritt zurück</translation>
    </message>
    <message>
        <source>Question, names and sliders…</source>
        <translation>Frage, Namen und Regler…</translation>
    </message>
    <message>
        <source>Set an exercise…</source>
        <translation>Aufgabe stellen…</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notizen…</translation>
    </message>
    <message>
        <source>Report or worksheet…</source>
        <translation>Bericht oder Arbeitsblatt…</translation>
    </message>
    <message>
        <source>Show the fit</source>
        <translation>Anpassung zeigen</translation>
    </message>
    <message>
        <source>Lay a measurement over it…</source>
        <translation>Eine Messung darüberlegen…</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
</context>
<context>
    <name>CompletionList</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Tab completes</source>
        <translation>Tab vervollständigt</translation>
    </message>
</context>
<context>
    <name>ConflictDialog</name>
    <message>
        <source>Saving would replace those changes in %1.</source>
        <translation>Speichern würde diese Änderungen in %1 ersetzen.</translation>
    </message>
    <message>
        <source>The file was changed elsewhere</source>
        <translation>Die Datei wurde anderswo geändert</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>ConservedPage</name>
    <message>
        <source>Graph</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>channel or parameter</source>
        <translation>Kanal oder Parameter</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>a graph needs at least one channel or formula</source>
        <translation>ein Graph braucht mindestens einen Kanal oder eine Formel</translation>
    </message>
    <message>
        <source>no run has both %1 and %2</source>
        <translation>kein Lauf hat sowohl %1 als auch %2</translation>
    </message>
    <message>
        <source>it depends on itself: %1 → %2</source>
        <translation>er hängt von sich selbst ab: %1 → %2</translation>
    </message>
    <message>
        <source>%1 is not a number, nor a parameter that is one</source>
        <translation>%1 ist weder eine Zahl noch ein Zahlenparameter</translation>
    </message>
    <message>
        <source>%1 cannot change in mid-run, because %2</source>
        <translation>%1 kann sich während des Laufs nicht ändern: %2</translation>
    </message>
    <message>
        <source>there is no run %1: this experiment has one run, without a name</source>
        <translation>es gibt keinen Lauf %1: Dieser Versuch hat einen einzigen Lauf ohne Namen</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>in run %1: %2</source>
        <translation>im Lauf %1: %2</translation>
    </message>
    <message>
        <source>unknown event %1: with these choices the model has none; a condition such as &apos;x &gt; 1&apos; serves too</source>
        <translation>Ereignis %1 ist unbekannt: Mit dieser Auswahl hat das Modell keines; eine Bedingung wie &apos;x &gt; 1&apos; geht auch</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>%1: maximum</source>
        <translation>%1: Maximum</translation>
    </message>
    <message>
        <source>%1: minimum</source>
        <translation>%1: Minimum</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 am Ende</translation>
    </message>
    <message>
        <source>%1: mean</source>
        <translation>%1: Mittel</translation>
    </message>
    <message>
        <source>%1: period</source>
        <translation>%1: Periode</translation>
    </message>
    <message>
        <source>Time until %1</source>
        <translation>Zeit bis %1</translation>
    </message>
    <message>
        <source>at most %1 runs can be compared; remove a pinned one first</source>
        <translation>höchstens %1 Läufe lassen sich vergleichen; entfernen Sie erst einen festgehaltenen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>%1 is no parameter of the run that is measured; name that run in the measure too</source>
        <translation>%1 ist kein Parameter des gemessenen Laufs; nennen Sie diesen Lauf auch in der Messgröße</translation>
    </message>
    <message>
        <source>%1 is a choice; a sweep varies numbers</source>
        <translation>%1 ist eine Auswahl; ein Scan variiert Zahlen</translation>
    </message>
    <message>
        <source>a range is NAME=FROM:TO:COUNT, such as length=0.5:2:16, not %1</source>
        <translation>ein Bereich ist NAME=VON:BIS:ANZAHL, etwa length=0.5:2:16, nicht %1</translation>
    </message>
    <message>
        <source>the count of %1 must be a whole number from 1 to %2, not %3</source>
        <translation>die Anzahl für %1 muss eine ganze Zahl von 1 bis %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>a sweep needs a parameter to vary</source>
        <translation>ein Scan braucht einen Parameter zum Variieren</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 wird zweimal variiert</translation>
    </message>
    <message>
        <source>a sweep has from 1 to %1 runs</source>
        <translation>ein Scan hat 1 bis %1 Läufe</translation>
    </message>
    <message>
        <source>the model is too large: deriving its equations takes more than a million terms</source>
        <translation>das Modell ist zu groß: Seine Gleichungen brauchen mehr als eine Million Terme</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters</source>
        <translation>eine Formel darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>a rule needs two sides with =, &gt;= or &lt;= between them, such as &quot;x = 0&quot;</source>
        <translation>eine Regel braucht zwei Seiten mit =, &gt;= oder &lt;= dazwischen, etwa &quot;x = 0&quot;</translation>
    </message>
    <message>
        <source>a rule compares two sides only; write a constraint for each comparison</source>
        <translation>eine Regel vergleicht nur zwei Seiten; schreiben Sie für jeden Vergleich eine Bedingung</translation>
    </message>
    <message>
        <source>write numbers with a decimal point, not a comma</source>
        <translation>schreiben Sie Zahlen mit Dezimalpunkt, nicht mit Komma</translation>
    </message>
    <message>
        <source>unexpected %1; leave units out, and write a product as %2</source>
        <translation>%1 ist unerwartet; lassen Sie Einheiten weg, und schreiben Sie ein Produkt als %2</translation>
    </message>
    <message>
        <source>unexpected %1; write a product with *, as %2</source>
        <translation>%1 ist unerwartet; schreiben Sie ein Produkt mit *, als %2</translation>
    </message>
    <message>
        <source>write a rate as %1</source>
        <translation>schreiben Sie eine Zeitableitung als %1</translation>
    </message>
    <message>
        <source>unexpected %1</source>
        <translation>%1 ist unerwartet</translation>
    </message>
    <message>
        <source>a formula may nest at most %1 deep</source>
        <translation>eine Formel darf höchstens %1-fach geschachtelt sein</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is beyond the range of numbers</source>
        <translation>%1 liegt außerhalb des Zahlenbereichs</translation>
    </message>
    <message>
        <source>%1 takes one argument; a decimal has a point, not a comma</source>
        <translation>%1 hat ein Argument; Dezimalzahlen haben einen Punkt, kein Komma</translation>
    </message>
    <message>
        <source>%1 takes two arguments</source>
        <translation>%1 hat zwei Argumente</translation>
    </message>
    <message>
        <source>a &apos;)&apos; is missing</source>
        <translation>eine &apos;)&apos; fehlt</translation>
    </message>
    <message>
        <source>%1 is ambiguous; write %2 or %3000</source>
        <translation>%1 ist mehrdeutig; schreiben Sie %2 oder %3000</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the body is jammed: no impulse can satisfy %1</source>
        <translation>der Körper ist eingeklemmt: Kein Stoß kann %1 erfüllen</translation>
    </message>
    <message>
        <source>these parameters give a start that is not a finite number</source>
        <translation>diese Parameter ergeben keinen endlichen Startwert</translation>
    </message>
    <message>
        <source>%1 restricts nothing here, so its force is undetermined</source>
        <translation>%1 schränkt hier nichts ein, also ist die Kraft unbestimmt</translation>
    </message>
    <message>
        <source>%1 say the same thing, so their forces are undetermined</source>
        <translation>%1 besagen dasselbe, also sind ihre Kräfte unbestimmt</translation>
    </message>
    <message>
        <source>%1 repeat one another, so their forces are undetermined</source>
        <translation>%1 hängen voneinander ab, also sind ihre Kräfte unbestimmt</translation>
    </message>
    <message>
        <source>the model switches between its modes without end</source>
        <translation>das Modell wechselt endlos zwischen seinen Zuständen</translation>
    </message>
    <message>
        <source>no set of contacts is consistent with the forces here</source>
        <translation>keine Wahl von Kontakten passt hier zu den Kräften</translation>
    </message>
    <message>
        <source>coordinate %1 has no inertia</source>
        <translation>die Koordinate %1 hat keine Trägheit</translation>
    </message>
    <message>
        <source>the kinetic energy is negative for some rate of %1</source>
        <translation>die kinetische Energie ist für manche Geschwindigkeit von %1 negativ</translation>
    </message>
    <message>
        <source>coordinate %1 has no inertia of its own: some motion of it with the others has no kinetic energy</source>
        <translation>die Koordinate %1 hat keine eigene Trägheit: Eine Bewegung zusammen mit den anderen hat keine kinetische Energie</translation>
    </message>
    <message>
        <source>the force of %1 grows without bound</source>
        <translation>die Kraft von %1 wächst unbeschränkt</translation>
    </message>
    <message>
        <source>coordinate %1 loses its inertia here</source>
        <translation>die Koordinate %1 verliert hier ihre Trägheit</translation>
    </message>
    <message>
        <source>the acceleration of %1 grows without bound</source>
        <translation>die Beschleunigung von %1 wächst unbeschränkt</translation>
    </message>
    <message>
        <source>the constraint %1</source>
        <translation>die Zwangsbedingung %1</translation>
    </message>
    <message>
        <source>the kinetic energy</source>
        <translation>die kinetische Energie</translation>
    </message>
    <message>
        <source>the force on %1</source>
        <translation>die Kraft auf %1</translation>
    </message>
    <message>
        <source>the energy</source>
        <translation>die Energie</translation>
    </message>
    <message>
        <source>the constraints (%1) are singular here, so their forces are undetermined</source>
        <translation>die Zwangsbedingungen (%1) sind hier singulär, also sind ihre Kräfte unbestimmt</translation>
    </message>
    <message>
        <source>%1 runs away beyond the range of numbers</source>
        <translation>%1 wächst über den Zahlenbereich hinaus</translation>
    </message>
    <message>
        <source>%1 has no finite value past this point</source>
        <translation>%1 hat hinter diesem Punkt keinen endlichen Wert</translation>
    </message>
    <message>
        <source>%1 has no gradient here, so no force can keep it; write x = 0 and not x^2 = 0</source>
        <translation>%1 hat hier keinen Gradienten, also kann keine Kraft sie halten; schreiben Sie x = 0 statt x^2 = 0</translation>
    </message>
    <message>
        <source>%1 repeat one another here but not further on, so no forces can keep them all</source>
        <translation>%1 hängen hier voneinander ab, später aber nicht; keine Kräfte können alle halten</translation>
    </message>
    <message>
        <source>the start violates %1 by %2</source>
        <translation>der Start verletzt %1 um %2</translation>
    </message>
    <message>
        <source>the start violates %1</source>
        <translation>der Start verletzt %1</translation>
    </message>
    <message>
        <source>%1 has no finite value at the start</source>
        <translation>%1 hat am Start keinen endlichen Wert</translation>
    </message>
    <message>
        <source>the time between rows must be greater than 0, not %1</source>
        <translation>der Zeilenabstand muss größer als 0 sein, nicht %1</translation>
    </message>
    <message>
        <source>that would be %1 rows; the limit is %2</source>
        <translation>das wären %1 Zeilen; die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 numbers</source>
        <translation>%1 muss eine Liste von %2 Zahlen sein</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>an experiment has from 1 to %1 runs</source>
        <translation>ein Versuch hat 1 bis %1 Läufe</translation>
    </message>
    <message>
        <source>a run&apos;s name has only letters, digits, &apos;_&apos; and &apos;-&apos;; its label may be any text</source>
        <translation>der Name eines Laufs hat nur Buchstaben, Ziffern, &apos;_&apos; und &apos;-&apos;; seine Beschriftung ist frei</translation>
    </message>
    <message>
        <source>the first run cannot be pinned</source>
        <translation>der erste Lauf kann nicht festgehalten sein</translation>
    </message>
    <message>
        <source>%1 must run from a smaller number to a larger one, within ±%2</source>
        <translation>%1 muss von einer kleineren zu einer größeren Zahl reichen, innerhalb von ±%2</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>the file was cut short. To open what is left, remove the comment at its top</source>
        <translation>die Datei ist abgeschnitten. Um den Rest zu öffnen, entfernen Sie den Kommentar am Anfang</translation>
    </message>
    <message>
        <source>a lesson needs at least one experiment</source>
        <translation>eine Lektion braucht mindestens einen Versuch</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>nicht berechnet</translation>
    </message>
    <message>
        <source>%1 of %2 runs failed; the first, at %3: %4</source>
        <translation>%1 von %2 Läufen schlugen fehl; der erste bei %3: %4</translation>
    </message>
    <message>
        <source>tables and lists may nest at most %1 deep</source>
        <translation>Tabellen und Listen dürfen höchstens %1-fach geschachtelt sein</translation>
    </message>
    <message>
        <source>use straight quotes (&quot;), not curly ones</source>
        <translation>verwenden Sie gerade Anführungszeichen (&quot;), keine typografischen</translation>
    </message>
    <message>
        <source>unexpected %1; put a formula or a text in quotes</source>
        <translation>%1 ist unerwartet; setzen Sie Formeln und Texte in Anführungszeichen</translation>
    </message>
    <message>
        <source>remove the ``` lines, which are left over from copying</source>
        <translation>entfernen Sie die ```-Zeilen, die vom Kopieren stammen</translation>
    </message>
    <message>
        <source>this name or table is given twice</source>
        <translation>dieser Name oder diese Tabelle ist doppelt angegeben</translation>
    </message>
    <message>
        <source>the file ends too early: a bracket or a quote is not closed, or the file was cut short</source>
        <translation>die Datei endet zu früh: Eine Klammer oder ein Anführungszeichen ist offen, oder sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>ein schließendes Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1)</source>
        <translation>das ist kein gültiges TOML (%1)</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MB, the most that is read</source>
        <translation>%1 ist größer als 1 MB; mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>%1 must be text in quotes</source>
        <translation>%1 muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 muss true oder false sein</translation>
    </message>
    <message>
        <source>%1 must be a number, or text in quotes</source>
        <translation>%1 muss eine Zahl oder Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, not %4</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
        <source>%1 must be a table</source>
        <translation>%1 muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is missing from %2</source>
        <translation>%1 fehlt in %2</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>&apos;format&apos; is missing: start the file with the line format = %1</source>
        <translation>&apos;format&apos; fehlt: Beginnen Sie die Datei mit der Zeile format = %1</translation>
    </message>
    <message>
        <source>this file has format %1, from a newer Constraint Lab; this one reads format %2</source>
        <translation>diese Datei hat Format %1 aus einem neueren Constraint Lab; dieses liest Format %2</translation>
    </message>
    <message>
        <source>format must be %1</source>
        <translation>format muss %1 sein</translation>
    </message>
    <message>
        <source>it is a choice</source>
        <translation>es ist eine Auswahl</translation>
    </message>
    <message>
        <source>it appears in a constraint</source>
        <translation>er kommt in einer Zwangsbedingung vor</translation>
    </message>
    <message>
        <source>it appears in the kinetic energy</source>
        <translation>er kommt in der kinetischen Energie vor</translation>
    </message>
    <message>
        <source>it is a starting value</source>
        <translation>es ist ein Startwert</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>greater than 0</source>
        <translation>größer als 0</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>0 oder größer</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 muss %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>%1 %2 ist unbekannt</translation>
    </message>
    <message>
        <source>%1; did you mean %2?</source>
        <translation>%1; meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1; choose from %2</source>
        <translation>%1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>Configuration space</source>
        <translation>Konfigurationsraum</translation>
    </message>
    <message>
        <source>The coordinate and its rate</source>
        <translation>Die Koordinate und ihre Ableitung</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Zwangskraft</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Constraint forces</source>
        <translation>Zwangskräfte</translation>
    </message>
    <message>
        <source>Their sum</source>
        <translation>Ihre Summe</translation>
    </message>
    <message>
        <source>%1 is reserved; choose another name</source>
        <translation>%1 ist reserviert; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Rate of %1</source>
        <translation>Ableitung von %1</translation>
    </message>
    <message>
        <source>Multiplier of %1</source>
        <translation>Multiplikator von %1</translation>
    </message>
    <message>
        <source>Force of %1</source>
        <translation>Kraft von %1</translation>
    </message>
    <message>
        <source>there already is a channel %1; choose another name</source>
        <translation>es gibt schon einen Kanal %1; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>Multiplikatoren</translation>
    </message>
    <message>
        <source>%1 cannot be drawn, as it is no rule on where a particle is; draw it under [draw]</source>
        <translation>%1 lässt sich nicht zeichnen, denn es ist keine Regel für den Ort eines Teilchens; zeichnen Sie es unter [draw]</translation>
    </message>
    <message>
        <source>%1 is no distance from a point, so it cannot be drawn as a rod or a string; draw it under [draw]</source>
        <translation>%1 ist kein Abstand von einem Punkt, also weder Stange noch Faden; zeichnen Sie es unter [draw]</translation>
    </message>
    <message>
        <source>[%1] may have at most %2 entries</source>
        <translation>[%1] darf höchstens %2 Einträge haben</translation>
    </message>
    <message>
        <source>%1 may have at most %2 entries</source>
        <translation>%1 darf höchstens %2 Einträge haben</translation>
    </message>
    <message>
        <source>%1 is a list of pairs of ends, such as [[&quot;bob&quot;, [0, 0, 0]]]</source>
        <translation>%1 ist eine Liste von Endenpaaren, etwa [[&quot;bob&quot;, [0, 0, 0]]]</translation>
    </message>
    <message>
        <source>a curve</source>
        <translation>eine Kurve</translation>
    </message>
    <message>
        <source>&apos;along&apos; is a new name for the curve&apos;s own variable, such as &quot;u&quot;</source>
        <translation>&apos;along&apos; ist ein neuer Name für die Variable der Kurve, etwa &quot;u&quot;</translation>
    </message>
    <message>
        <source>The file&apos;s own arrows</source>
        <translation>Pfeile der Datei</translation>
    </message>
    <message>
        <source>a starting value</source>
        <translation>ein Startwert</translation>
    </message>
    <message>
        <source>a force</source>
        <translation>eine Kraft</translation>
    </message>
    <message>
        <source>the start of %1 depends on itself</source>
        <translation>der Start von %1 hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>the start of %1 is not a finite number</source>
        <translation>der Start von %1 ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the kinetic energy must be a polynomial of at most second degree in the rates</source>
        <translation>die kinetische Energie muss ein Polynom höchstens zweiten Grades in den Geschwindigkeiten sein</translation>
    </message>
    <message>
        <source>the potential energy</source>
        <translation>die potentielle Energie</translation>
    </message>
    <message>
        <source>%1 must be linear in the rates, like a*x_dot + b*y_dot + c</source>
        <translation>%1 muss linear in den Geschwindigkeiten sein, wie a*x_dot + b*y_dot + c</translation>
    </message>
    <message>
        <source>the restitution of %1 must be between 0 and 1</source>
        <translation>die Stoßzahl von %1 muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>a slip</source>
        <translation>ein Schlupf</translation>
    </message>
    <message>
        <source>a slip is a velocity of the contact point, such as &quot;x_dot - r*phi_dot&quot;</source>
        <translation>ein Schlupf ist eine Geschwindigkeit des Berührpunkts, etwa &quot;x_dot - r*phi_dot&quot;</translation>
    </message>
    <message>
        <source>a contact may have at most %1 slips</source>
        <translation>ein Kontakt darf höchstens %1 Schlupfrichtungen haben</translation>
    </message>
    <message>
        <source>%1 belongs to a one-sided constraint, whose rule has &gt;= or &lt;=</source>
        <translation>%1 gehört zu einer einseitigen Bedingung, deren Regel &gt;= oder &lt;= enthält</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>eine Zwangsbedingung</translation>
    </message>
    <message>
        <source>%1 restricts nothing, because no coordinate appears in it</source>
        <translation>%1 schränkt nichts ein, denn keine Koordinate kommt darin vor</translation>
    </message>
    <message>
        <source>%1 depends on itself: %2</source>
        <translation>%1 hängt von sich selbst ab: %2</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>the min of %1 must be less than its max</source>
        <translation>min von %1 muss kleiner als max sein</translation>
    </message>
    <message>
        <source>a name may have at most %1 characters</source>
        <translation>ein Name darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>%1 cannot be a name: start with a letter, and go on with letters, digits and &apos;_&apos;</source>
        <translation>%1 kann kein Name sein: Beginnen Sie mit einem Buchstaben, dann folgen Buchstaben, Ziffern und &apos;_&apos;</translation>
    </message>
    <message>
        <source>%1 may have at most %2 characters</source>
        <translation>%1 darf höchstens %2 Zeichen haben</translation>
    </message>
    <message>
        <source>%1 needs three components, [x, y, z], and has %2; a decimal has a point, not a comma</source>
        <translation>%1 braucht drei Komponenten, [x, y, z], und hat %2; Dezimalzahlen haben einen Punkt, kein Komma</translation>
    </message>
    <message>
        <source>%1 needs three components, [x, y, z]</source>
        <translation>%1 braucht drei Komponenten, [x, y, z]</translation>
    </message>
    <message>
        <source>the name %1 is already in use</source>
        <translation>der Name %1 ist schon vergeben</translation>
    </message>
    <message>
        <source>%1 needs its argument in brackets: %1(x)</source>
        <translation>%1 braucht sein Argument in Klammern: %1(x)</translation>
    </message>
    <message>
        <source>%1 has three components; write %1.x, %1.y or %1.z</source>
        <translation>%1 hat drei Komponenten; schreiben Sie %1.x, %1.y oder %1.z</translation>
    </message>
    <message>
        <source>unknown name %1; did you mean %2?</source>
        <translation>der Name %1 ist unbekannt; meinten Sie %2?</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>unknown name %1; give it a value under [parameters] or [definitions]</source>
        <translation>der Name %1 ist unbekannt; geben Sie ihm unter [parameters] oder [definitions] einen Wert</translation>
    </message>
    <message>
        <source>%1 cannot use %2, which is only known once the motion is solved; a channel can</source>
        <translation>%1 kann %2 nicht verwenden, denn das steht erst mit der Lösung fest; ein Kanal kann es</translation>
    </message>
    <message>
        <source>%1 may depend on parameters only, not on %2</source>
        <translation>%1 darf nur von Parametern abhängen, nicht von %2</translation>
    </message>
    <message>
        <source>%1 cannot depend on a rate, such as %2; write such a term as a force</source>
        <translation>%1 darf nicht von einer Geschwindigkeit wie %2 abhängen; schreiben Sie so einen Term als Kraft</translation>
    </message>
    <message>
        <source>there is room for %1 graphs; remove one first</source>
        <translation>es ist Platz für %1 Graphen; entfernen Sie erst einen</translation>
    </message>
    <message>
        <source>the last graph stays; change what it shows instead</source>
        <translation>der letzte Graph bleibt; ändern Sie stattdessen, was er zeigt</translation>
    </message>
    <message>
        <source>the duration</source>
        <translation>die Dauer</translation>
    </message>
    <message>
        <source>there is nothing to export yet</source>
        <translation>es gibt noch nichts zu exportieren</translation>
    </message>
    <message>
        <source>the count of flashes</source>
        <translation>die Zahl der Blitze</translation>
    </message>
    <message>
        <source>frames a second</source>
        <translation>die Bildrate</translation>
    </message>
    <message>
        <source>the window sweeps one or two parameters, with at most %1 runs; the sweep command can do more</source>
        <translation>das Fenster variiert einen oder zwei Parameter mit höchstens %1 Läufen; der Befehl sweep kann mehr</translation>
    </message>
    <message>
        <source>QT_QPA_PLATFORM is &apos;%1&apos;, so %2</source>
        <translation>QT_QPA_PLATFORM ist &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>unexpected %1 after %2; see --help</source>
        <translation>%1 ist nach %2 unerwartet; siehe --help</translation>
    </message>
    <message>
        <source>%1 needs a model&apos;s name or a file; &apos;constraint-lab list&apos; shows the models</source>
        <translation>%1 braucht einen Modellnamen oder eine Datei; &apos;constraint-lab list&apos; zeigt die Modelle</translation>
    </message>
    <message>
        <source>%1 needs %2; see --help</source>
        <translation>%1 braucht %2; siehe --help</translation>
    </message>
    <message>
        <source>%1: a &apos;)&apos; is missing</source>
        <translation>%1: eine &apos;)&apos; fehlt</translation>
    </message>
    <message>
        <source>%1 needs at least one name</source>
        <translation>%1 braucht mindestens einen Namen</translation>
    </message>
    <message>
        <source>command or model</source>
        <translation>Befehl oder Modell</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>die Standardausgabe ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Parameters (none larger than %1 in size):</source>
        <translation>Parameter (keiner im Betrag größer als %1):</translation>
    </message>
    <message>
        <source>Channels:</source>
        <translation>Kanäle:</translation>
    </message>
    <message>
        <source>Events:</source>
        <translation>Ereignisse:</translation>
    </message>
    <message>
        <source>Presets:</source>
        <translation>Vorlagen:</translation>
    </message>
    <message>
        <source>%1 is built in, and has no model file; &apos;list --examples&apos; shows those that have one</source>
        <translation>%1 ist eingebaut und hat keine Modelldatei; &apos;list --examples&apos; zeigt die, die eine haben</translation>
    </message>
    <message>
        <source>--source needs the name of an example</source>
        <translation>--source braucht den Namen eines Beispiels</translation>
    </message>
    <message>
        <source>--until must be greater than 0 for a graph</source>
        <translation>--until muss für einen Graphen größer als 0 sein</translation>
    </message>
    <message>
        <source>%1 % done, about %2 s left</source>
        <translation>%1 % erledigt, noch etwa %2 s</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>die Standardausgabe ist nicht beschreibbar: %1</translation>
    </message>
    <message>
        <source>-o and --events name the same file</source>
        <translation>-o und --events nennen dieselbe Datei</translation>
    </message>
    <message>
        <source>%1. No file was written; for the rows up to there, use an earlier --until, or leave out -o</source>
        <translation>%1. Keine Datei wurde geschrieben; für die Zeilen bis dahin wählen Sie ein früheres --until, oder lassen Sie -o weg</translation>
    </message>
    <message>
        <source>--preset goes with the name of a built-in model, not with a file or an example</source>
        <translation>--preset gehört zum Namen eines eingebauten Modells, nicht zu einer Datei oder einem Beispiel</translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation>%1, nicht %2</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE</source>
        <translation>--set erwartet NAME=WERT</translation>
    </message>
    <message>
        <source>every run has its own %1, so this has no effect; use --set %2</source>
        <translation>jeder Lauf hat sein eigenes %1, also wirkt das nicht; verwenden Sie --set %2</translation>
    </message>
    <message>
        <source>--change takes TIME:NAME=VALUE</source>
        <translation>--change erwartet ZEIT:NAME=WERT</translation>
    </message>
    <message>
        <source>a picture shows one or two varied parameters; write CSV for more</source>
        <translation>ein Bild zeigt einen oder zwei variierte Parameter; schreiben Sie für mehr CSV</translation>
    </message>
    <message>
        <source>cannot load the window; the lines above name the Qt module that is missing</source>
        <translation>das Fenster lässt sich nicht laden; die Zeilen oben nennen das fehlende Qt-Modul</translation>
    </message>
    <message>
        <source>%1 Update the graphics driver, or set QSG_RHI_BACKEND=opengl.</source>
        <translation>%1 Aktualisieren Sie den Grafiktreiber, oder setzen Sie QSG_RHI_BACKEND=opengl.</translation>
    </message>
    <message>
        <source>the film was not made: %1</source>
        <translation>der Film wurde nicht erstellt: %1</translation>
    </message>
    <message>
        <source>that film would have more than %1 frames</source>
        <translation>dieser Film hätte mehr als %1 Bilder</translation>
    </message>
    <message>
        <source>a film needs the program ffmpeg, which is not installed. Install it, or give a name that ends in .png to get numbered pictures</source>
        <translation>ein Film braucht das Programm ffmpeg, das nicht installiert ist. Installieren Sie es, oder wählen Sie einen Namen auf .png für nummerierte Bilder</translation>
    </message>
    <message>
        <source>there is no room for the film&apos;s temporary files: %1</source>
        <translation>es ist kein Platz für die Zwischendateien des Films: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the graphics driver did not start; update it, or set QSG_RHI_BACKEND=opengl</source>
        <translation>der Grafiktreiber ist nicht gestartet; aktualisieren Sie ihn, oder setzen Sie QSG_RHI_BACKEND=opengl</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of this size; try a smaller one</source>
        <translation>der Grafiktreiber kann kein Bild dieser Größe zeichnen; versuchen Sie ein kleineres</translation>
    </message>
    <message>
        <source>pictures of the scene need OpenGL with this version of Qt, and it is not available</source>
        <translation>Bilder der Szene brauchen mit dieser Qt-Version OpenGL, und das ist nicht verfügbar</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>der Name ist leer</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; does not exist</source>
        <translation>den Ordner &apos;%1&apos; gibt es nicht</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &apos;%4&apos;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht &apos;%4&apos;</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; must end in .%2</source>
        <translation>der Name &apos;%1&apos; muss auf .%2 enden</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>cannot load the scene: %1</source>
        <translation>die Szene lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>unknown language %1; choose from %2</source>
        <translation>die Sprache %1 ist unbekannt; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>A wide swing</source>
        <translation>Ein weiter Ausschlag</translation>
    </message>
    <message>
        <source>The rod pulls hard. How much work does it do?</source>
        <translation>Die Stange zieht kräftig. Wie viel Arbeit verrichtet sie?</translation>
    </message>
    <message>
        <source>None: the tension is always at right angles to the velocity, so its power is zero and the energy stays constant.</source>
        <translation>Keine: Die Zugkraft steht immer senkrecht zur Geschwindigkeit, also ist ihre Leistung null, und die Energie bleibt konstant.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>A fixed constraint pulls hard and does no work.</source>
        <translation>Eine feste Zwangsbedingung zieht kräftig und verrichtet keine Arbeit.</translation>
    </message>
    <message>
        <source>A point mass in a vertical plane, on a massless link that does not stretch. The pivot has no friction.</source>
        <translation>Ein Massenpunkt in einer senkrechten Ebene, an einer masselosen, undehnbaren Verbindung. Das Lager ist reibungsfrei.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Start angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>Start rate</source>
        <translation>Startrate</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Ort x</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>Multiplier of the link</source>
        <translation>Multiplikator der Verbindung</translation>
    </message>
    <message>
        <source>Multiplier of the plane</source>
        <translation>Multiplikator der Ebene</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinet. Energie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potent. Energie</translation>
    </message>
    <message>
        <source>Reaction power</source>
        <translation>Zwangsleistung</translation>
    </message>
    <message>
        <source>Reaction work</source>
        <translation>Zwangsarbeit</translation>
    </message>
    <message>
        <source>Applied work</source>
        <translation>Äußere Arbeit</translation>
    </message>
    <message>
        <source>Dissipated energy</source>
        <translation>Dissipation</translation>
    </message>
    <message>
        <source>Work of changes</source>
        <translation>Änderungsarbeit</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Energiefehler</translation>
    </message>
    <message>
        <source>Constraint error</source>
        <translation>Zwangsfehler</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Virtual displacement</source>
        <translation>Virtuelle Verrückung</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>The rod pushes: it is in compression</source>
        <translation>Die Stange drückt: Sie steht unter Druck</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>string</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>schlaff</translation>
    </message>
    <message>
        <source>taut</source>
        <translation>straff</translation>
    </message>
    <message>
        <source>Slack: the bob flies freely</source>
        <translation>Schlaff: Die Masse fliegt frei</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Virtual and real displacement</source>
        <translation>Virtuelle und wirkliche Verrückung</translation>
    </message>
    <message>
        <source>The right mass is the heavier. How large is the tension?</source>
        <translation>Die rechte Masse ist die schwerere. Wie groß ist die Zugkraft?</translation>
    </message>
    <message>
        <source>Between the two weights: more than the light one, which it lifts, and less than the heavy one, which it lets down.</source>
        <translation>Sie liegt zwischen beiden Gewichten: über dem leichten, das sie hebt, und unter dem schweren, das sie hinablässt.</translation>
    </message>
    <message>
        <source>Atwood&apos;s machine</source>
        <translation>Atwoodsche Maschine</translation>
    </message>
    <message>
        <source>The tension lies between the two weights; it works on each mass, and the two powers cancel.</source>
        <translation>Die Zugkraft liegt zwischen beiden Gewichten; sie arbeitet an jeder Masse, und die beiden Leistungen heben sich auf.</translation>
    </message>
    <message>
        <source>The string does not stretch. It and the pulley have no mass, and the axle has no friction.</source>
        <translation>Der Faden dehnt sich nicht. Er und die Rolle sind masselos, und die Achse ist reibungsfrei.</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Masse links</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Masse rechts</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Descent of the right mass</source>
        <translation>Sinken der rechten Masse</translation>
    </message>
    <message>
        <source>Speed of descent</source>
        <translation>Sinkgeschwindigkeit</translation>
    </message>
    <message>
        <source>Left weight</source>
        <translation>Gewicht links</translation>
    </message>
    <message>
        <source>Right weight</source>
        <translation>Gewicht rechts</translation>
    </message>
    <message>
        <source>Power of the tension on the left mass</source>
        <translation>Leistung der Zugkraft an der linken Masse</translation>
    </message>
    <message>
        <source>Power of the tension on the right mass</source>
        <translation>Leistung der Zugkraft an der rechten Masse</translation>
    </message>
    <message>
        <source>reaches_pulley</source>
        <translation>erreicht Rolle</translation>
    </message>
    <message>
        <source>Tension and weights</source>
        <translation>Zugkraft und Gewichte</translation>
    </message>
    <message>
        <source>Free-body diagrams</source>
        <translation>Freikörperbilder</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>Die Spirale</translation>
    </message>
    <message>
        <source>The wire has no friction. Where does the bead&apos;s energy come from?</source>
        <translation>Der Draht ist reibungsfrei. Woher kommt die Energie der Perle?</translation>
    </message>
    <message>
        <source>From the wire: its sideways push does no virtual work, but the wire moves, so the real work equals the energy gained.</source>
        <translation>Vom Draht: Sein seitlicher Druck verrichtet keine virtuelle Arbeit, doch der Draht bewegt sich, und die wirkliche Arbeit ist der Energiegewinn.</translation>
    </message>
    <message>
        <source>Bead on a rotating wire</source>
        <translation>Perle auf Drehdraht</translation>
    </message>
    <message>
        <source>An ideal constraint that moves does work.</source>
        <translation>Eine ideale Zwangsbedingung, die sich bewegt, verrichtet Arbeit.</translation>
    </message>
    <message>
        <source>A point mass on a rigid wire without friction. A motor holds the wire&apos;s rate, whatever that takes.</source>
        <translation>Ein Massenpunkt auf einem starren, reibungsfreien Draht. Ein Motor hält die Drehrate, was es auch kostet.</translation>
    </message>
    <message>
        <source>Rate of the wire</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Start radius</source>
        <translation>Startradius</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>Wire length</source>
        <translation>Drahtlänge</translation>
    </message>
    <message>
        <source>Place along the wire</source>
        <translation>Ort auf dem Draht</translation>
    </message>
    <message>
        <source>Speed along the wire</source>
        <translation>Tempo auf dem Draht</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>Ort y</translation>
    </message>
    <message>
        <source>Position z</source>
        <translation>Ort z</translation>
    </message>
    <message>
        <source>Sideways reaction</source>
        <translation>Seitliche Zwangskraft</translation>
    </message>
    <message>
        <source>Upward reaction</source>
        <translation>Zwangskraft nach oben</translation>
    </message>
    <message>
        <source>leaves_wire</source>
        <translation>verlässt Draht</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Energy and reaction work</source>
        <translation>Energie und Zwangsarbeit</translation>
    </message>
    <message>
        <source>View turning with the wire</source>
        <translation>Mitdrehende Ansicht</translation>
    </message>
    <message>
        <source>Off the wire: free flight, and the energy stays put</source>
        <translation>Vom Draht gelöst: freier Flug bei fester Energie</translation>
    </message>
    <message>
        <source>From the room</source>
        <translation>Vom Raum aus</translation>
    </message>
    <message>
        <source>Turning with the wire</source>
        <translation>Mit dem Draht gedreht</translation>
    </message>
    <message>
        <source>The reaction is at right angles to the wire. How can it do work?</source>
        <translation>Die Zwangskraft steht senkrecht zum Draht. Wie kann sie Arbeit verrichten?</translation>
    </message>
    <message>
        <source>It does none along δr, which follows the wire as frozen. The real displacement dr also has the turning of the wire in it.</source>
        <translation>Entlang δr, das dem festgehaltenen Draht folgt, verrichtet sie keine. Die wirkliche Verrückung dr enthält auch die Drehung des Drahts.</translation>
    </message>
    <message>
        <source>String goes slack</source>
        <translation>Der Faden erschlafft</translation>
    </message>
    <message>
        <source>Launched from the bottom with v² = 3.5 gl, where will the string go slack?</source>
        <translation>Unten mit v² = 3,5 gl gestartet: Wo erschlafft der Faden?</translation>
    </message>
    <message>
        <source>At 120°, where the tension reaches zero. The bob then flies on a parabola and lands exactly on the lowest point.</source>
        <translation>Bei 120°, wo die Zugkraft null wird. Dann fliegt die Masse auf einer Parabel und landet genau im tiefsten Punkt.</translation>
    </message>
    <message>
        <source>Moving frames</source>
        <translation>Bewegte Bezugssysteme</translation>
    </message>
    <message>
        <source>Yes: all four terms are zero, and the path is a straight line in both views.</source>
        <translation>Ja: Alle vier Terme sind null, und die Bahn ist in beiden Ansichten eine Gerade.</translation>
    </message>
    <message>
        <source>The four terms come from the observer, and nothing pushes the particle.</source>
        <translation>Die vier Terme stammen vom Beobachter, und nichts drückt auf das Teilchen.</translation>
    </message>
    <message>
        <source>Rate of turning</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Spin-up</source>
        <translation>Andrehen</translation>
    </message>
    <message>
        <source>Origin&apos;s push</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Particle&apos;s start</source>
        <translation>Teilchenstart</translation>
    </message>
    <message>
        <source>Particle&apos;s velocity</source>
        <translation>Teilchentempo</translation>
    </message>
    <message>
        <source>Origin&apos;s start</source>
        <translation>Ursprungsstart</translation>
    </message>
    <message>
        <source>Origin&apos;s velocity</source>
        <translation>Ursprungstempo</translation>
    </message>
    <message>
        <source>Inertial position x</source>
        <translation>Inertialer Ort x</translation>
    </message>
    <message>
        <source>Inertial position y</source>
        <translation>Inertialer Ort y</translation>
    </message>
    <message>
        <source>Inertial position z</source>
        <translation>Inertialer Ort z</translation>
    </message>
    <message>
        <source>Coriolis x</source>
        <translation>Coriolis x</translation>
    </message>
    <message>
        <source>Coriolis y</source>
        <translation>Coriolis y</translation>
    </message>
    <message>
        <source>Coriolis z</source>
        <translation>Coriolis z</translation>
    </message>
    <message>
        <source>Coriolis term</source>
        <translation>Coriolis-Term</translation>
    </message>
    <message>
        <source>Coriolis</source>
        <translation>Coriolis</translation>
    </message>
    <message>
        <source>Euler x</source>
        <translation>Euler x</translation>
    </message>
    <message>
        <source>Euler y</source>
        <translation>Euler y</translation>
    </message>
    <message>
        <source>Euler z</source>
        <translation>Euler z</translation>
    </message>
    <message>
        <source>Euler term</source>
        <translation>Euler-Term</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Centrifugal x</source>
        <translation>Zentrifugal x</translation>
    </message>
    <message>
        <source>Centrifugal y</source>
        <translation>Zentrifugal y</translation>
    </message>
    <message>
        <source>Centrifugal z</source>
        <translation>Zentrifugal z</translation>
    </message>
    <message>
        <source>Centrifugal term</source>
        <translation>Zentrifugalterm</translation>
    </message>
    <message>
        <source>Centrifugal</source>
        <translation>Zentrifugal</translation>
    </message>
    <message>
        <source>Translational x</source>
        <translation>Translation x</translation>
    </message>
    <message>
        <source>Translational y</source>
        <translation>Translation y</translation>
    </message>
    <message>
        <source>Translational z</source>
        <translation>Translation z</translation>
    </message>
    <message>
        <source>Translational term</source>
        <translation>Translationsterm</translation>
    </message>
    <message>
        <source>Translational</source>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Inertial terms</source>
        <translation>Trägheitsterme</translation>
    </message>
    <message>
        <source>Energy in the inertial frame</source>
        <translation>Energie im Inertialsystem</translation>
    </message>
    <message>
        <source>The terms, tip to tail</source>
        <translation>Die Terme aneinander</translation>
    </message>
    <message>
        <source>Inertial frame</source>
        <translation>Inertialsystem</translation>
    </message>
    <message>
        <source>A parabola, as if a uniform gravity −c̈ acted on everything.</source>
        <translation>Eine Parabel, als wirkte auf alles eine gleichförmige Schwere −c̈.</translation>
    </message>
    <message>
        <source>Worked example: all four terms</source>
        <translation>Beispiel: alle vier Terme</translation>
    </message>
    <message>
        <source>Coriolis (−4, 0), Euler (0, −1), centrifugal (4, 0) and translational (−3, 0). They add up to (−3, −1) m/s².</source>
        <translation>Coriolis (−4; 0), Euler (0; −1), zentrifugal (4; 0) und Translation (−3; 0). Zusammen ergeben sie (−3; −1) m/s².</translation>
    </message>
    <message>
        <source>Rolling against sliding</source>
        <translation>Rollen gegen Gleiten</translation>
    </message>
    <message>
        <source>Equal forces: which disk wins, and does friction take energy?</source>
        <translation>Gleiche Kräfte: Welche Scheibe gewinnt, und kostet die Reibung Energie?</translation>
    </message>
    <message>
        <source>The sliding one, at 3 m/s² against 2 m/s². Static friction does no work: it only turns a third of the energy into spin.</source>
        <translation>Die gleitende, mit 3 m/s² gegen 2 m/s². Haftreibung verrichtet keine Arbeit: Sie lenkt nur ein Drittel der Energie in die Drehung.</translation>
    </message>
    <message>
        <source>No slip</source>
        <translation>Ohne Schlupf</translation>
    </message>
    <message>
        <source>Frictionless</source>
        <translation>Reibungsfrei</translation>
    </message>
    <message>
        <source>Rolling disk</source>
        <translation>Rollende Scheibe</translation>
    </message>
    <message>
        <source>Rolling is a model with a condition, and static friction does no work.</source>
        <translation>Rollen ist ein Modell mit einer Voraussetzung, und Haftreibung verrichtet keine Arbeit.</translation>
    </message>
    <message>
        <source>A rigid disk on rigid, straight ground, touching at one point. There is no rolling resistance and no air.</source>
        <translation>Eine starre Scheibe berührt starren, geraden Boden in einem Punkt. Es gibt weder Rollwiderstand noch Luft.</translation>
    </message>
    <message>
        <source>Inertia ratio</source>
        <translation>Trägheitszahl</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Haftreibung</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>coulomb</source>
        <translation>Coulomb</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Speed of the centre</source>
        <translation>Tempo der Mitte</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Speed of the rim about the centre</source>
        <translation>Tempo des Rands um die Mitte</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Schlupf</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Friction needed to roll</source>
        <translation>Zum Rollen nötige Reibung</translation>
    </message>
    <message>
        <source>Friction available</source>
        <translation>Verfügbare Reibung</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>rutscht</translation>
    </message>
    <message>
        <source>grips</source>
        <translation>greift</translation>
    </message>
    <message>
        <source>slip_reverses</source>
        <translation>Schlupf kehrt um</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Force and friction</source>
        <translation>Kraft und Reibung</translation>
    </message>
    <message>
        <source>Weight and normal force</source>
        <translation>Gewicht und Normalkraft</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>no-slip</source>
        <translation>haftend</translation>
    </message>
    <message>
        <source>Rolling takes {} N of friction, more than this contact has</source>
        <translation>Rollen braucht {} N Reibung, mehr als dieser Kontakt hat</translation>
    </message>
    <message>
        <source>frictionless</source>
        <translation>glatt</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <translation>Gleitreibung</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Start spin</source>
        <translation>Startdrehung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>One disk gets 15 N and the other 18 N. Can both roll?</source>
        <translation>Eine Scheibe bekommt 15 N, die andere 18 N. Können beide rollen?</translation>
    </message>
    <message>
        <source>Only the first, just: it needs all 5 N. The second would need 6 N, so it slips, and friction drops to 4 N and makes heat.</source>
        <translation>Nur die erste, gerade noch: Sie braucht alle 5 N. Die zweite bräuchte 6 N; sie rutscht, und die Reibung fällt auf 4 N und erzeugt Wärme.</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Rückwärtsdrall</translation>
    </message>
    <message>
        <source>Yes: friction stops the centre before it stops the spin, and the disk rolls back at 1.33 m/s.</source>
        <translation>Ja: Die Reibung stoppt die Mitte früher als die Drehung, und die Scheibe rollt mit 1,33 m/s zurück.</translation>
    </message>
    <message>
        <source>A ball rolls round inside a cylinder. Does it spiral down?</source>
        <translation>Eine Kugel rollt innen im Zylinder um. Schraubt sie sich hinab?</translation>
    </message>
    <message>
        <source>No. As it sinks, the curved wall turns its spin, and friction throws it back up: the height oscillates for ever.</source>
        <translation>Nein. Beim Sinken dreht die gekrümmte Wand ihren Drall, und die Reibung wirft sie wieder hoch: Die Höhe schwingt für immer.</translation>
    </message>
    <message>
        <source>Forces of the wall</source>
        <translation>Kräfte der Wand</translation>
    </message>
    <message>
        <source>Ball in a cylinder</source>
        <translation>Kugel im Zylinder</translation>
    </message>
    <message>
        <source>It does not fall: the wall turns its spin, and the spin turns it back up.</source>
        <translation>Sie fällt nicht: Die Wand dreht ihren Drall, und der Drall lenkt sie wieder hoch.</translation>
    </message>
    <message>
        <source>A rigid ball and an endless rigid wall, without air. Rolling keeps contact by assumption; a bounce takes no time and loses no energy.</source>
        <translation>Eine starre Kugel und eine endlose starre Wand, ohne Luft. Beim Rollen wird Kontakt vorausgesetzt; ein Stoß braucht keine Zeit und verliert keine Energie.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Geschwindigkeit x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Geschwindigkeit y</translation>
    </message>
    <message>
        <source>Velocity z</source>
        <translation>Geschwindigkeit z</translation>
    </message>
    <message>
        <source>Spin x</source>
        <translation>Drehung x</translation>
    </message>
    <message>
        <source>Spin y</source>
        <translation>Drehung y</translation>
    </message>
    <message>
        <source>Spin z</source>
        <translation>Drehung z</translation>
    </message>
    <message>
        <source>Twist about the normal</source>
        <translation>Drall um die Normale</translation>
    </message>
    <message>
        <source>Upward friction</source>
        <translation>Reibung nach oben</translation>
    </message>
    <message>
        <source>Friction coefficient needed</source>
        <translation>Nötige Reibungszahl</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nahansicht</translation>
    </message>
    <message>
        <source>Friction coefficient needed here: {}</source>
        <translation>Hier nötige Reibungszahl: {}</translation>
    </message>
    <message>
        <source>No normal force: no real wall gives this friction</source>
        <translation>Keine Normalkraft: Keine echte Wand gibt diese Reibung</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Close-up, unrolled</source>
        <translation>Nah, abgewickelt</translation>
    </message>
    <message>
        <source>bouncing</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Rolling defect</source>
        <translation>Rolldefekt</translation>
    </message>
    <message>
        <source>Place along the wall</source>
        <translation>Ort an der Wand</translation>
    </message>
    <message>
        <source>Tangential velocity</source>
        <translation>Tangentialgeschwindigkeit</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Section map</source>
        <translation>Schnittabbildung</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>stadium</source>
        <translation>Stadion</translation>
    </message>
    <message>
        <source>plates</source>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Inward speed</source>
        <translation>Tempo n. innen</translation>
    </message>
    <message>
        <source>Start climb</source>
        <translation>Startsteigen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>rau</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>glatt</translation>
    </message>
    <message>
        <source>Start twist</source>
        <translation>Startdrall</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>Half flat</source>
        <translation>Halbe Gerade</translation>
    </message>
    <message>
        <source>Cylinder radius</source>
        <translation>Zylinderradius</translation>
    </message>
    <message>
        <source>Ball radius</source>
        <translation>Kugelradius</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Vertikalgeschwindigkeit</translation>
    </message>
    <message>
        <source>The ball spins 15% too fast for rolling. Do short bounces still hold it up?</source>
        <translation>Die Kugel dreht sich 15 % zu schnell zum Rollen. Halten kurze Sprünge sie noch oben?</translation>
    </message>
    <message>
        <source>No. A zig-zag grows from bounce to bounce and the ball falls ever faster, however short the bounces are.</source>
        <translation>Nein. Ein Zickzack wächst von Stoß zu Stoß, und die Kugel fällt immer schneller, wie kurz die Sprünge auch sind.</translation>
    </message>
    <message>
        <source>Bouncing in a stadium</source>
        <translation>Springen im Stadion</translation>
    </message>
    <message>
        <source>The ball bounces in a stadium. Does it keep to a band?</source>
        <translation>Die Kugel springt in einem Stadion. Bleibt sie in einem Band?</translation>
    </message>
    <message>
        <source>No: the view from above is chaotic, the section map fills an area, and the height wanders far.</source>
        <translation>Nein: Die Ansicht von oben ist chaotisch, die Schnittabbildung füllt eine Fläche, und die Höhe wandert weit.</translation>
    </message>
    <message>
        <source>Bead on a rotating hoop</source>
        <translation>Perle auf drehendem Ring</translation>
    </message>
    <message>
        <source>The hoop turns fast. Does the bead stay near the bottom?</source>
        <translation>Der Ring dreht sich schnell. Bleibt die Perle unten?</translation>
    </message>
    <message>
        <source>No: above Ω² = g/R the bottom is unstable, and the bead swings about the angle with cos θ = g/(Ω²R). The hoop does work on it all the while.</source>
        <translation>Nein: Oberhalb von Ω² = g/R ist die tiefste Lage instabil, und die Perle schwingt um den Winkel mit cos θ = g/(Ω²R). Der Ring verrichtet dabei ständig Arbeit.</translation>
    </message>
    <message>
        <source>A point mass on a rigid hoop without friction. A motor holds the hoop&apos;s rate.</source>
        <translation>Ein Massenpunkt auf einem starren, reibungsfreien Ring. Ein Motor hält die Drehrate.</translation>
    </message>
    <message>
        <source>Rate of the hoop</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>A coin on a slope</source>
        <translation>Eine Münze am Hang</translation>
    </message>
    <message>
        <source>The upright coin turns as it rolls down. Does it reach the bottom?</source>
        <translation>Die aufrechte Münze dreht sich, während sie hinabrollt. Kommt sie unten an?</translation>
    </message>
    <message>
        <source>No: it runs along a cycloid across the slope, and comes back to its first height at every half turn.</source>
        <translation>Nein: Sie läuft auf einer Zykloide quer zum Hang und kehrt nach jeder halben Drehung auf ihre Starthöhe zurück.</translation>
    </message>
    <message>
        <source>A thin coin that rolls without slipping and stays at right angles to the slope. x runs downhill.</source>
        <translation>Eine dünne Münze, die ohne Schlupf rollt und senkrecht zum Hang bleibt. x zeigt bergab.</translation>
    </message>
    <message>
        <source>Way downhill</source>
        <translation>Weg bergab</translation>
    </message>
    <message>
        <source>Way across</source>
        <translation>Weg quer</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Rolling angle</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>A superball under a table</source>
        <translation>Ein Flummi unter dem Tisch</translation>
    </message>
    <message>
        <source>No, it comes back. Each rough bounce trades speed for spin: the horizontal velocity goes as 1, 3/7, −31/49, −333/343.</source>
        <translation>Nein, er kommt zurück. Jeder raue Stoß tauscht Tempo gegen Drall: Die waagerechte Geschwindigkeit verhält sich wie 1, 3/7, −31/49, −333/343.</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Horizontalgeschwindigkeit</translation>
    </message>
    <message>
        <source>Each bounce keeps the energy and reverses the slip of the contact point. Floor and table have no end.</source>
        <translation>Jeder Stoß erhält die Energie und kehrt den Schlupf des Berührpunkts um. Boden und Tisch sind endlos.</translation>
    </message>
    <message>
        <source>Forward speed</source>
        <translation>Tempo vor</translation>
    </message>
    <message>
        <source>Downward speed</source>
        <translation>Tempo ab</translation>
    </message>
    <message>
        <source>Table height</source>
        <translation>Tischhöhe</translation>
    </message>
    <message>
        <source>Turn of the ball</source>
        <translation>Drehwinkel des Balls</translation>
    </message>
    <message>
        <source>A ball in four dimensions</source>
        <translation>Eine Kugel in vier Dimensionen</translation>
    </message>
    <message>
        <source>A ball bounces between two rough walls in four dimensions. Does gravity bring it down?</source>
        <translation>Eine Kugel springt in vier Dimensionen zwischen zwei rauen Wänden. Holt die Schwere sie herunter?</translation>
    </message>
    <message>
        <source>No: each bounce turns some of its fall into spin, and the next throws it back up. Its height stays bounded in any dimension.</source>
        <translation>Nein: Jeder Stoß verwandelt etwas vom Fall in Drall, und der nächste wirft sie wieder hoch. Ihre Höhe bleibt in jeder Dimension beschränkt.</translation>
    </message>
    <message>
        <source>Along the walls</source>
        <translation>Entlang der Wände</translation>
    </message>
    <message>
        <source>The walls lie across the first axis, gravity is along the fourth, and the third is not drawn. Of each spin angle only the rate matters.</source>
        <translation>Die Wände stehen quer zur ersten Achse, die Schwere wirkt entlang der vierten, und die dritte wird nicht gezeichnet. Von jedem Drehwinkel zählt nur die Ableitung.</translation>
    </message>
    <message>
        <source>Speed across</source>
        <translation>Tempo quer</translation>
    </message>
    <message>
        <source>Speed along</source>
        <translation>Tempo längs</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Spherical pendulum</source>
        <translation>Kugelpendel</translation>
    </message>
    <message>
        <source>Pushed sideways, the bob runs round an oval. Does the oval close?</source>
        <translation>Seitlich angestoßen läuft die Masse auf einem Oval. Schließt es sich?</translation>
    </message>
    <message>
        <source>No: it turns the same way as the bob, because wider swings are slower. The angular momentum about the vertical stays constant.</source>
        <translation>Nein: Es dreht sich im Umlaufsinn, denn weitere Ausschläge sind langsamer. Der Drehimpuls um die Senkrechte bleibt konstant.</translation>
    </message>
    <message>
        <source>A point mass on a massless rod, with a pivot that has no friction.</source>
        <translation>Ein Massenpunkt an einer masselosen Stange mit reibungsfreiem Lager.</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Seitentempo</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>Foucault pendulum</source>
        <translation>Foucaultsches Pendel</translation>
    </message>
    <message>
        <source>On a planet that turns once a minute, which way does the swing turn, and how fast?</source>
        <translation>Ein Planet dreht sich einmal je Minute. Wohin dreht sich die Schwingung, und wie schnell?</translation>
    </message>
    <message>
        <source>Clockwise in the north: a small swing at Ω times the sine of the latitude, and a wide one more slowly. The Coriolis force turns it without doing work.</source>
        <translation>Im Norden im Uhrzeigersinn: eine kleine Schwingung mit Ω mal dem Sinus der Breite, eine weite langsamer. Die Corioliskraft dreht sie, ohne Arbeit zu verrichten.</translation>
    </message>
    <message>
        <source>From above: north</source>
        <translation>Von oben: Nord</translation>
    </message>
    <message>
        <source>Seen from the ground, with x east and y north. The centrifugal force counts as part of gravity.</source>
        <translation>Vom Boden aus gesehen, mit x nach Osten und y nach Norden. Die Zentrifugalkraft zählt zur Schwere.</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Rate of the planet</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Sliding off a dome</source>
        <translation>Von der Kuppel gleiten</translation>
    </message>
    <message>
        <source>Where does the puck leave the dome?</source>
        <translation>Wo verlässt der Puck die Kuppel?</translation>
    </message>
    <message>
        <source>Where the dome would have to pull: at two thirds of its height for a gentle start, 48° from the top.</source>
        <translation>Wo sie ziehen müsste: bei sanftem Start auf zwei Dritteln ihrer Höhe, 48° vom Scheitel.</translation>
    </message>
    <message>
        <source>Angle from the top</source>
        <translation>Winkel vom Scheitel</translation>
    </message>
    <message>
        <source>Two beads start at different heights. Which reaches the bottom first?</source>
        <translation>Zwei Perlen starten in verschiedener Höhe. Welche ist zuerst unten?</translation>
    </message>
    <message>
        <source>They arrive together: on a cycloid the period is 4π√(R/g), whatever the amplitude.</source>
        <translation>Sie kommen zugleich an: Auf der Zykloide ist die Periode 4π√(R/g), bei jeder Amplitude.</translation>
    </message>
    <message>
        <source>Point masses on wires without friction. The coordinates φ already satisfy the constraints.</source>
        <translation>Massenpunkte auf reibungsfreien Drähten. Die Koordinaten φ erfüllen die Zwangsbedingungen bereits.</translation>
    </message>
    <message>
        <source>Start of one</source>
        <translation>Erster Start</translation>
    </message>
    <message>
        <source>Start of the other</source>
        <translation>Zweiter Start</translation>
    </message>
    <message>
        <source>Way from the bottom</source>
        <translation>Weg vom tiefsten Punkt</translation>
    </message>
    <message>
        <source>Pendulum on a cart</source>
        <translation>Pendel am Wagen</translation>
    </message>
    <message>
        <source>The bob is let go. Does the cart roll away?</source>
        <translation>Die Masse wird losgelassen. Rollt der Wagen davon?</translation>
    </message>
    <message>
        <source>No: nothing outside pushes along the rail, so the centre of mass stays put and the cart only swings against the bob.</source>
        <translation>Nein: Von außen schiebt nichts entlang der Schiene, also ruht der Schwerpunkt, und der Wagen schwingt nur gegen die Masse.</translation>
    </message>
    <message>
        <source>No friction anywhere, and a massless rod.</source>
        <translation>Nirgends Reibung, und eine masselose Stange.</translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation>Wagenmasse</translation>
    </message>
    <message>
        <source>Mass of the bob</source>
        <translation>Pendelmasse</translation>
    </message>
    <message>
        <source>Place of the cart</source>
        <translation>Ort des Wagens</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Swinging Atwood machine</source>
        <translation>Schwingende Atwood-Maschine</translation>
    </message>
    <message>
        <source>The counterweight is three times as heavy. Does it pull the bob into the pulley?</source>
        <translation>Das Gegengewicht ist dreimal so schwer. Zieht es die Pendelmasse in die Rolle?</translation>
    </message>
    <message>
        <source>No: as the string shortens the bob swings faster and pulls harder. At this mass ratio the motion is regular, and at most others chaotic.</source>
        <translation>Nein: Wird der Faden kürzer, schwingt sie schneller und zieht stärker. Bei diesem Massenverhältnis ist die Bewegung regulär, bei den meisten anderen chaotisch.</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Massenverhältnis</translation>
    </message>
    <message>
        <source>A falling chain</source>
        <translation>Eine fallende Kette</translation>
    </message>
    <message>
        <source>The chain is let go from the side. How hard does it pull on its hook?</source>
        <translation>Die Kette wird seitlich losgelassen. Wie stark zieht sie am Haken?</translation>
    </message>
    <message>
        <source>Up to several times its weight, as the tip whips round. No link does any work on the chain as a whole.</source>
        <translation>Bis zum Mehrfachen ihres Gewichts, wenn das Ende herumpeitscht. Kein Glied verrichtet Arbeit an der ganzen Kette.</translation>
    </message>
    <message>
        <source>Ten point masses, joined by massless rods without friction.</source>
        <translation>Zehn Massenpunkte, verbunden durch masselose, reibungsfreie Stangen.</translation>
    </message>
    <message>
        <source>Length of a link</source>
        <translation>Gliedlänge</translation>
    </message>
    <message>
        <source>Mass of a bead</source>
        <translation>Perlenmasse</translation>
    </message>
    <message>
        <source>Chaplygin sleigh</source>
        <translation>Tschaplygin-Schlitten</translation>
    </message>
    <message>
        <source>The sleigh starts backwards and turning. Nothing rubs. Can its turning die out?</source>
        <translation>Der Schlitten startet rückwärts und drehend. Nichts reibt. Kann seine Drehung abklingen?</translation>
    </message>
    <message>
        <source>Yes: it glides ever straighter, with its mass in front. The blade does no work, so all the energy goes into that speed.</source>
        <translation>Ja: Er gleitet immer gerader, mit der Masse voran. Die Kufe verrichtet keine Arbeit, also geht alle Energie in dieses Tempo.</translation>
    </message>
    <message>
        <source>A rigid body on ice, with one blade that cannot slide sideways.</source>
        <translation>Ein starrer Körper auf Eis, mit einer Kufe, die nicht seitlich rutschen kann.</translation>
    </message>
    <message>
        <source>Blade to centre</source>
        <translation>Kufe bis Mitte</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Trägheit</translation>
    </message>
    <message>
        <source>Worked example: 2 kg and 3 kg</source>
        <translation>Beispiel: 2 kg und 3 kg</translation>
    </message>
    <message>
        <source>With 2 kg against 3 kg, what are the acceleration and the tension?</source>
        <translation>Wie groß sind bei 2 kg gegen 3 kg Beschleunigung und Zugkraft?</translation>
    </message>
    <message>
        <source>The acceleration is g/5 = 1.962 m/s², and the tension 2m₁m₂g/(m₁ + m₂) = 23.544 N.</source>
        <translation>Die Beschleunigung ist g/5 = 1,962 m/s² und die Zugkraft 2m₁m₂g/(m₁ + m₂) = 23,544 N.</translation>
    </message>
    <message>
        <source>Nearly free fall</source>
        <translation>Fast freier Fall</translation>
    </message>
    <message>
        <source>One mass is ten times the other. Does the tension approach the heavy weight?</source>
        <translation>Eine Masse ist zehnmal so groß wie die andere. Nähert sich die Zugkraft dem schweren Gewicht?</translation>
    </message>
    <message>
        <source>No, it approaches twice the light one: that mass rises at nearly g, so the string gives it its weight and as much again.</source>
        <translation>Nein, dem doppelten leichten: Diese Masse steigt mit fast g, also gibt ihr der Faden ihr Gewicht und noch einmal so viel.</translation>
    </message>
    <message>
        <source>Worked example: half a second</source>
        <translation>Beispiel: eine halbe Sekunde</translation>
    </message>
    <message>
        <source>The bead starts at 1 m with E = 2 J. What are its energy and the wire&apos;s power at t = 0.5 s?</source>
        <translation>Die Perle startet bei 1 m mit E = 2 J. Wie groß sind ihre Energie und die Leistung des Drahts bei t = 0,5 s?</translation>
    </message>
    <message>
        <source>With r = cosh 2t, the energy is E = 7.52 J and the power 2mΩ²rṙ = 29.0 W. The wire has done 5.52 J of work.</source>
        <translation>Mit r = cosh 2t ist die Energie E = 7,52 J und die Leistung 2mΩ²rṙ = 29,0 W. Der Draht hat 5,52 J Arbeit verrichtet.</translation>
    </message>
    <message>
        <source>Thrown inward</source>
        <translation>Nach innen geworfen</translation>
    </message>
    <message>
        <source>Thrown inward at exactly Ω r₀, does the bead reach the axis?</source>
        <translation>Mit genau Ω r₀ nach innen geworfen: Erreicht die Perle die Achse?</translation>
    </message>
    <message>
        <source>Never: r shrinks by the same factor each second. The reaction&apos;s power is negative, and the wire takes all the energy back.</source>
        <translation>Nie: r schrumpft jede Sekunde um denselben Faktor. Die Zwangsleistung ist negativ, und der Draht nimmt alle Energie zurück.</translation>
    </message>
    <message>
        <source>Off the end</source>
        <translation>Über das Ende hinaus</translation>
    </message>
    <message>
        <source>When the bead leaves the wire, does it fly along the wire or across it?</source>
        <translation>Wenn die Perle den Draht verlässt: Fliegt sie längs oder quer zu ihm?</translation>
    </message>
    <message>
        <source>Halfway between: far from the axis ṙ is nearly Ωr, so it leaves at 45°. With the reaction gone, its energy stays constant.</source>
        <translation>Genau dazwischen: Fern der Achse ist ṙ fast Ωr, also fliegt sie unter 45° ab. Ohne Zwangskraft bleibt ihre Energie konstant.</translation>
    </message>
    <message>
        <source>Steady rotation</source>
        <translation>Gleichförmige Drehung</translation>
    </message>
    <message>
        <source>Nothing pushes the particle. Why does its path curve?</source>
        <translation>Nichts drückt auf das Teilchen. Warum krümmt sich seine Bahn?</translation>
    </message>
    <message>
        <source>A widening helix</source>
        <translation>Eine sich weitende Schraube</translation>
    </message>
    <message>
        <source>All three coordinate rates are constant. Is the velocity?</source>
        <translation>Alle drei Koordinatenraten sind konstant. Die Geschwindigkeit auch?</translation>
    </message>
    <message>
        <source>Curvilinear coordinates</source>
        <translation>Krummlinige Koordinaten</translation>
    </message>
    <message>
        <source>The basis moves, and a coordinate singularity is not a physical one.</source>
        <translation>Die Basis bewegt sich, und eine Koordinatensingularität ist keine physikalische.</translation>
    </message>
    <message>
        <source>A point mass of 1 kg without gravity, driven along its path by whatever force that takes.</source>
        <translation>Ein Massenpunkt von 1 kg ohne Schwere, mit jeder nötigen Kraft auf seiner Bahn geführt.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>cylindrical</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Polar angle</source>
        <translation>Polarwinkel</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Radial velocity</source>
        <translation>Radialgeschwindigkeit</translation>
    </message>
    <message>
        <source>Polar velocity</source>
        <translation>Polargeschwindigkeit</translation>
    </message>
    <message>
        <source>Azimuthal velocity</source>
        <translation>Azimutalgeschwindigkeit</translation>
    </message>
    <message>
        <source>Driving force</source>
        <translation>Führungskraft</translation>
    </message>
    <message>
        <source>x driven</source>
        <translation>x geführt</translation>
    </message>
    <message>
        <source>y driven</source>
        <translation>y geführt</translation>
    </message>
    <message>
        <source>z driven</source>
        <translation>z geführt</translation>
    </message>
    <message>
        <source>Coordinate lines</source>
        <translation>Koordinatenlinien</translation>
    </message>
    <message>
        <source>Unit vectors</source>
        <translation>Einheitsvektoren</translation>
    </message>
    <message>
        <source>On the axis φ is undefined, and the motion goes on</source>
        <translation>Auf der Achse ist φ undefiniert, und die Bewegung geht weiter</translation>
    </message>
    <message>
        <source>spherical</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Radial rate</source>
        <translation>Radialrate</translation>
    </message>
    <message>
        <source>Polar rate</source>
        <translation>Polarrate</translation>
    </message>
    <message>
        <source>Azimuthal rate</source>
        <translation>Azimutrate</translation>
    </message>
    <message>
        <source>Vertical rate</source>
        <translation>Steigrate</translation>
    </message>
    <message>
        <source>Start polar angle</source>
        <translation>Startpolarwinkel</translation>
    </message>
    <message>
        <source>Start azimuth</source>
        <translation>Startazimut</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Worked example: cylindrical</source>
        <translation>Beispiel: Zylinderkoordinaten</translation>
    </message>
    <message>
        <source>Worked example: spherical</source>
        <translation>Beispiel: Kugelkoordinaten</translation>
    </message>
    <message>
        <source>With r = 2 m, θ = 60°, ṙ = 0.4, θ̇ = 0.2 and φ̇ = 0.5, how fast is the particle?</source>
        <translation>Wie schnell ist das Teilchen bei r = 2 m, θ = 60°, ṙ = 0,4, θ̇ = 0,2 und φ̇ = 0,5?</translation>
    </message>
    <message>
        <source>The parts are 0.4, rθ̇ = 0.4 and r sin θ φ̇ = 0.866 m/s: together 1.034 m/s.</source>
        <translation>Die Anteile sind 0,4, rθ̇ = 0,4 und r sin θ φ̇ = 0,866 m/s: zusammen 1,034 m/s.</translation>
    </message>
    <message>
        <source>Over the pole</source>
        <translation>Über den Pol</translation>
    </message>
    <message>
        <source>At t = 2 s the particle crosses the axis and φ jumps by 180°. Does it feel anything?</source>
        <translation>Bei t = 2 s kreuzt das Teilchen die Achse, und φ springt um 180°. Spürt es etwas?</translation>
    </message>
    <message>
        <source>No: its speed and the driving force are smooth. Only the coordinates are singular there.</source>
        <translation>Nein: Sein Tempo und die Führungskraft sind glatt. Nur die Koordinaten sind dort singulär.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>A disk in a strip</source>
        <translation>Eine Scheibe im Streifen</translation>
    </message>
    <message>
        <source>From above the ball shuttles between two points. What does its height do without gravity?</source>
        <translation>Von oben pendelt die Kugel zwischen zwei Punkten. Was tut ihre Höhe ohne Schwere?</translation>
    </message>
    <message>
        <source>It drifts at a steady mean rate, which the dashed line predicts from the start alone.</source>
        <translation>Sie driftet mit fester mittlerer Rate, die die gestrichelte Linie allein aus dem Start vorhersagt.</translation>
    </message>
    <message>
        <source>Rolling in an ellipse</source>
        <translation>Rollen in einer Ellipse</translation>
    </message>
    <message>
        <source>The curvature now changes along the wall. Does the ball still stay up?</source>
        <translation>Nun ändert sich die Krümmung entlang der Wand. Bleibt die Kugel noch oben?</translation>
    </message>
    <message>
        <source>Yes: the height stays bounded in every closed section. The wall presses hardest where it is most curved.</source>
        <translation>Ja: Die Höhe bleibt in jedem geschlossenen Querschnitt beschränkt. Die Wand drückt am stärksten, wo sie am stärksten gekrümmt ist.</translation>
    </message>
    <message>
        <source>Rolling in a stadium</source>
        <translation>Rollen im Stadion</translation>
    </message>
    <message>
        <source>On the flats the ball falls at g/(1 + k). Does it ever come back up?</source>
        <translation>Auf den Geraden fällt die Kugel mit g/(1 + k). Kommt sie je wieder hoch?</translation>
    </message>
    <message>
        <source>Yes: each cap turns its spin and throws it back up. But on a flat nothing presses it to the wall, so no real wall would do.</source>
        <translation>Ja: Jeder Bogen dreht ihren Drall und wirft sie wieder hoch. Doch auf der Geraden presst nichts sie an die Wand; keine echte Wand könnte das.</translation>
    </message>
    <message>
        <source>Rolling on a flat wall</source>
        <translation>Rollen an ebener Wand</translation>
    </message>
    <message>
        <source>Without curvature, can rolling hold the ball up?</source>
        <translation>Kann Rollen die Kugel ohne Krümmung oben halten?</translation>
    </message>
    <message>
        <source>No. Friction only slows the fall to g/(1 + k): it takes a curved wall to turn the spin round.</source>
        <translation>Nein. Die Reibung bremst den Fall nur auf g/(1 + k): Erst eine gekrümmte Wand dreht den Drall um.</translation>
    </message>
    <message>
        <source>Sweep: fall against defect</source>
        <translation>Scan: Fall gegen Defekt</translation>
    </message>
    <message>
        <source>How exactly must the bouncing ball be spun, so that it does not fall?</source>
        <translation>Wie genau muss sich die springende Kugel drehen, damit sie nicht fällt?</translation>
    </message>
    <message>
        <source>Exactly as if it rolled, which is defect 1. With any other spin it falls, and ever faster.</source>
        <translation>Genau so, als rollte sie, also mit Defekt 1. Mit jedem anderen Drall fällt sie, und immer schneller.</translation>
    </message>
    <message>
        <source>Lowest point within 4 s</source>
        <translation>Tiefster Punkt in 4 s</translation>
    </message>
    <message>
        <source>Worked example: the rate of bobbing</source>
        <translation>Beispiel: das Auf und Ab</translation>
    </message>
    <message>
        <source>A solid ball circles at 8 rad/s. How fast does it bob, and how far does it sink?</source>
        <translation>Eine Vollkugel kreist mit 8 rad/s. Wie schnell schwingt sie auf und ab, und wie tief sinkt sie?</translation>
    </message>
    <message>
        <source>At √(2/7) × 8 = 4.28 rad/s, so once in 1.87 turns. It sinks 0.781 m and returns, while the wall presses with 32 N.</source>
        <translation>Mit √(2/7) × 8 = 4,28 rad/s, also einmal in 1,87 Umläufen. Sie sinkt 0,781 m und kehrt zurück; die Wand drückt mit 32 N.</translation>
    </message>
    <message>
        <source>Hollow against solid</source>
        <translation>Hohl gegen voll</translation>
    </message>
    <message>
        <source>A hollow and a solid ball start alike. Which one sinks further?</source>
        <translation>Eine Hohl- und eine Vollkugel starten gleich. Welche sinkt tiefer?</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hohl</translation>
    </message>
    <message>
        <source>Can a twist about the wall&apos;s normal keep the ball at one height?</source>
        <translation>Kann ein Drall um die Wandnormale die Kugel auf einer Höhe halten?</translation>
    </message>
    <message>
        <source>Now the ball bounces, and the rough wall reverses its slip. Does it fall?</source>
        <translation>Nun springt die Kugel, und die raue Wand kehrt ihren Schlupf um. Fällt sie?</translation>
    </message>
    <message>
        <source>No. Started with a rolling impact, it bobs within a band just as the rolling ball does.</source>
        <translation>Nein. Mit einem Rollstoß gestartet, schwingt sie in einem Band wie die rollende Kugel.</translation>
    </message>
    <message>
        <source>A smooth wall, for contrast</source>
        <translation>Zum Vergleich: glatte Wand</translation>
    </message>
    <message>
        <source>Take the friction away. What is left of the effect?</source>
        <translation>Nehmen Sie die Reibung weg. Was bleibt vom Effekt?</translation>
    </message>
    <message>
        <source>Nothing: a smooth wall only pushes sideways, so the ball falls freely and its spin never changes.</source>
        <translation>Nichts: Eine glatte Wand drückt nur seitlich, also fällt die Kugel frei, und ihr Drall ändert sich nie.</translation>
    </message>
    <message>
        <source>Between two plates</source>
        <translation>Zwischen zwei Platten</translation>
    </message>
    <message>
        <source>The ball bounces between two rough vertical plates. Does gravity win?</source>
        <translation>Die Kugel springt zwischen zwei rauen senkrechten Platten. Siegt die Schwere?</translation>
    </message>
    <message>
        <source>No. Each impact trades fall for spin and the next one trades it back, so the height stays bounded.</source>
        <translation>Nein. Jeder Stoß tauscht Fall gegen Drall, und der nächste tauscht zurück; die Höhe bleibt beschränkt.</translation>
    </message>
    <message>
        <source>Worked example: 3 N</source>
        <translation>Beispiel: 3 N</translation>
    </message>
    <message>
        <source>A force of 3 N pushes the centre of a 1 kg disk. How much friction does rolling need?</source>
        <translation>Eine Kraft von 3 N schiebt die Mitte einer Scheibe von 1 kg. Wie viel Reibung braucht das Rollen?</translation>
    </message>
    <message>
        <source>1 N, backward, of the 5 N available. Its torque spins the disk up, and the acceleration is 2 m/s².</source>
        <translation>1 N nach hinten, von 5 N verfügbaren. Ihr Drehmoment dreht die Scheibe an, und die Beschleunigung ist 2 m/s².</translation>
    </message>
    <message>
        <source>Bowled without spin</source>
        <translation>Ohne Drall geschoben</translation>
    </message>
    <message>
        <source>A disk slides in at 6 m/s without spin. How fast is it once it rolls?</source>
        <translation>Eine Scheibe gleitet mit 6 m/s ohne Drehung herein. Wie schnell ist sie, sobald sie rollt?</translation>
    </message>
    <message>
        <source>4 m/s, two thirds of its speed, whatever the friction. A third of the energy has become heat.</source>
        <translation>4 m/s, zwei Drittel ihres Tempos, bei jeder Reibung. Ein Drittel der Energie ist zu Wärme geworden.</translation>
    </message>
    <message>
        <source>Hoop against disk</source>
        <translation>Reifen gegen Scheibe</translation>
    </message>
    <message>
        <source>A disk and a hoop of equal mass roll down a slope. Which one wins?</source>
        <translation>Eine Scheibe und ein Reifen gleicher Masse rollen einen Hang hinab. Wer gewinnt?</translation>
    </message>
    <message>
        <source>The disk: the acceleration is g sin α / (1 + k), and the hoop, with k = 1, puts half its energy into spin.</source>
        <translation>Die Scheibe: Die Beschleunigung ist g sin α / (1 + k), und der Reifen mit k = 1 steckt die halbe Energie in die Drehung.</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>Sweep: roll or slip</source>
        <translation>Scan: rollen oder rutschen</translation>
    </message>
    <message>
        <source>For which pushes and which surfaces does the disk roll?</source>
        <translation>Bei welchem Schub und auf welchem Boden rollt die Scheibe?</translation>
    </message>
    <message>
        <source>Wherever the push is at most 3μmg. Across that straight line it slips at once, and not just a little.</source>
        <translation>Überall, wo der Schub höchstens 3μmg ist. Jenseits dieser Geraden rutscht sie sofort, und nicht nur ein wenig.</translation>
    </message>
    <message>
        <source>Slip after one second</source>
        <translation>Schlupf nach einer Sekunde</translation>
    </message>
    <message>
        <source>Why does the light bob&apos;s swing come and go?</source>
        <translation>Warum kommt und geht der Ausschlag der leichten Masse?</translation>
    </message>
    <message>
        <source>Both modes are excited, and their frequencies are close. Each keeps its energy while they drift in and out of step.</source>
        <translation>Beide Moden sind angeregt, und ihre Frequenzen liegen nahe beieinander. Jede behält ihre Energie, während sie in und außer Takt geraten.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Doppelpendel</translation>
    </message>
    <message>
        <source>Every small motion is a sum of two modes; large ones part from that model and turn chaotic.</source>
        <translation>Jede kleine Bewegung ist eine Summe zweier Moden; große weichen von diesem Modell ab und werden chaotisch.</translation>
    </message>
    <message>
        <source>Two point masses in a vertical plane, on massless rods with frictionless joints. The linear model also takes both angles as small.</source>
        <translation>Zwei Massenpunkte in einer senkrechten Ebene, an masselosen Stangen mit reibungsfreien Gelenken. Das lineare Modell nimmt zudem beide Winkel als klein an.</translation>
    </message>
    <message>
        <source>Upper start</source>
        <translation>Start oben</translation>
    </message>
    <message>
        <source>Lower start</source>
        <translation>Start unten</translation>
    </message>
    <message>
        <source>Upper mass</source>
        <translation>Masse oben</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Masse unten</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>Länge oben</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>Länge unten</translation>
    </message>
    <message>
        <source>Upper rate</source>
        <translation>Rate oben</translation>
    </message>
    <message>
        <source>Lower rate</source>
        <translation>Rate unten</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Upper tension</source>
        <translation>Zugkraft oben</translation>
    </message>
    <message>
        <source>Lower tension</source>
        <translation>Zugkraft unten</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation>Winkel oben</translation>
    </message>
    <message>
        <source>Upper angular velocity</source>
        <translation>Winkelgeschwindigkeit oben</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Winkel unten</translation>
    </message>
    <message>
        <source>Lower angular velocity</source>
        <translation>Winkelgeschwindigkeit unten</translation>
    </message>
    <message>
        <source>Slow mode&apos;s frequency</source>
        <translation>Frequenz der langsamen Mode</translation>
    </message>
    <message>
        <source>Slow mode&apos;s coordinate</source>
        <translation>Koordinate der langsamen Mode</translation>
    </message>
    <message>
        <source>Slow mode&apos;s energy</source>
        <translation>Energie der langsamen Mode</translation>
    </message>
    <message>
        <source>Fast mode&apos;s frequency</source>
        <translation>Frequenz der schnellen Mode</translation>
    </message>
    <message>
        <source>Fast mode&apos;s coordinate</source>
        <translation>Koordinate der schnellen Mode</translation>
    </message>
    <message>
        <source>Fast mode&apos;s energy</source>
        <translation>Energie der schnellen Mode</translation>
    </message>
    <message>
        <source>upper rod</source>
        <translation>obere Stange</translation>
    </message>
    <message>
        <source>lower rod</source>
        <translation>untere Stange</translation>
    </message>
    <message>
        <source>Tensions</source>
        <translation>Zugkräfte</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>Energies of the modes</source>
        <translation>Energien der Moden</translation>
    </message>
    <message>
        <source>modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>Slow mode</source>
        <translation>Langsame Mode</translation>
    </message>
    <message>
        <source>Can both arms swing at one frequency, in step?</source>
        <translation>Können beide Arme mit einer Frequenz im Gleichtakt schwingen?</translation>
    </message>
    <message>
        <source>Yes, if the angles have the ratio of the slow mode: √2 for equal arms. Change a mass or a length, and the start follows.</source>
        <translation>Ja, wenn die Winkel das Verhältnis der langsamen Mode haben: √2 bei gleichen Armen. Ändern Sie Masse oder Länge, und der Start folgt.</translation>
    </message>
    <message>
        <source>Fast mode</source>
        <translation>Schnelle Mode</translation>
    </message>
    <message>
        <source>Can the arms swing at one frequency, against each other?</source>
        <translation>Können die Arme mit einer Frequenz gegeneinander schwingen?</translation>
    </message>
    <message>
        <source>Yes, in the fast mode: the ratio is −√2 for equal arms, at 2.41 times the slow frequency.</source>
        <translation>Ja, in der schnellen Mode: Das Verhältnis ist −√2 bei gleichen Armen, beim 2,41-Fachen der langsamen Frequenz.</translation>
    </message>
    <message>
        <source>Both models start at 80°. How long do they agree?</source>
        <translation>Beide Modelle starten bei 80°. Wie lange stimmen sie überein?</translation>
    </message>
    <message>
        <source>Not for long: at large angles the exact pendulum is slower and falls behind, and its modes no longer keep their energies.</source>
        <translation>Nicht lange: Bei großen Winkeln ist das exakte Pendel langsamer und fällt zurück, und seine Moden behalten ihre Energien nicht mehr.</translation>
    </message>
    <message>
        <source>Two nearly equal starts</source>
        <translation>Zwei fast gleiche Starts</translation>
    </message>
    <message>
        <source>Two starts differ by a hundredth of a degree. Do they stay together?</source>
        <translation>Zwei Starts unterscheiden sich um ein Hundertstel Grad. Bleiben sie beisammen?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>Sweep: time to flip</source>
        <translation>Scan: Zeit bis zum Überschlag</translation>
    </message>
    <message>
        <source>Let go from rest, how long until an arm goes over the top?</source>
        <translation>Aus der Ruhe losgelassen: Wie lange dauert es, bis ein Arm überschlägt?</translation>
    </message>
    <message>
        <source>Never in the middle, where the energy is too low. Elsewhere the time depends on the start in endless detail: that is chaos.</source>
        <translation>In der Mitte nie, denn dort reicht die Energie nicht. Anderswo hängt die Zeit endlos fein vom Start ab: Das ist Chaos.</translation>
    </message>
    <message>
        <source>Time until an arm flips</source>
        <translation>Zeit bis zum Überschlag</translation>
    </message>
    <message>
        <source>The wire pushes the bead all the time. Where is that push largest?</source>
        <translation>Der Draht drückt ständig auf die Perle. Wo ist dieser Druck am größten?</translation>
    </message>
    <message>
        <source>At the bottom, where the bead is fastest and the wire most curved. It is always along the normal, so it does no work.</source>
        <translation>Unten, wo die Perle am schnellsten und der Draht am stärksten gekrümmt ist. Er wirkt stets entlang der Normalen und verrichtet keine Arbeit.</translation>
    </message>
    <message>
        <source>Bead on a parabola</source>
        <translation>Perle auf Parabel</translation>
    </message>
    <message>
        <source>D&apos;Alembert&apos;s principle gives the motion without the reaction, and the multiplier gives the reaction back.</source>
        <translation>Das d&apos;Alembertsche Prinzip liefert die Bewegung ohne die Zwangskraft, und der Multiplikator gibt sie zurück.</translation>
    </message>
    <message>
        <source>A point mass on a rigid, endless wire without friction, in a vertical plane.</source>
        <translation>Ein Massenpunkt auf einem starren, endlosen, reibungsfreien Draht in einer senkrechten Ebene.</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Beschleunigung x</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplikator</translation>
    </message>
    <message>
        <source>Tangent and normal</source>
        <translation>Tangente und Normale</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Worked example: the start</source>
        <translation>Beispiel: der Start</translation>
    </message>
    <message>
        <source>At x = 0.4 m and ẋ = 0.6 m/s, what are the acceleration and the reaction?</source>
        <translation>Wie groß sind bei x = 0,4 m und ẋ = 0,6 m/s Beschleunigung und Zwangskraft?</translation>
    </message>
    <message>
        <source>ẍ = −3.507 m/s², found without the reaction. The multiplier then gives it back: 9.44 N.</source>
        <translation>ẍ = −3,507 m/s², ohne die Zwangskraft gefunden. Der Multiplikator gibt sie dann zurück: 9,44 N.</translation>
    </message>
    <message>
        <source>Without gravity</source>
        <translation>Ohne Schwere</translation>
    </message>
    <message>
        <source>With gravity switched off, does the wire still push?</source>
        <translation>Drückt der Draht auch ohne Schwere noch?</translation>
    </message>
    <message>
        <source>Yes, wherever it bends the path: the speed stays constant, and the reaction is mv² times the curvature.</source>
        <translation>Ja, wo immer er die Bahn krümmt: Das Tempo bleibt konstant, und die Zwangskraft ist mv² mal die Krümmung.</translation>
    </message>
    <message>
        <source>Worked example: released at 60°</source>
        <translation>Beispiel: bei 60° losgelassen</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is released at 60°. Between which values does the tension vary?</source>
        <translation>1 kg an einer Stange von 1 m wird bei 60° losgelassen. Zwischen welchen Werten schwankt die Zugkraft?</translation>
    </message>
    <message>
        <source>With E = −5 J the tension is T = 30 cos θ − 10: from 5 N at the turning points to 20 N at the bottom.</source>
        <translation>Mit E = −5 J ist die Zugkraft T = 30 cos θ − 10: von 5 N an den Umkehrpunkten bis 20 N ganz unten.</translation>
    </message>
    <message>
        <source>Over the top on a rod</source>
        <translation>Mit der Stange über den Scheitel</translation>
    </message>
    <message>
        <source>The bob barely clears the top. Does the rod pull or push there?</source>
        <translation>Die Masse schafft es knapp über den Scheitel. Zieht oder drückt die Stange dort?</translation>
    </message>
    <message>
        <source>It pushes: near the top the tension is negative, and the rod holds the bob up. A string would have gone slack.</source>
        <translation>Sie drückt: Nahe dem Scheitel ist die Zugkraft negativ, und die Stange trägt die Masse. Ein Faden wäre erschlafft.</translation>
    </message>
    <message>
        <source>The string snaps taut and the bob rebounds at 0.8 of its outward speed. Where is energy lost?</source>
        <translation>Der Faden strafft sich, und die Masse prallt mit 0,8 ihres Tempos nach außen zurück. Wo geht Energie verloren?</translation>
    </message>
    <message>
        <source>Only in the snaps: the energy falls in steps, and stays level in flight and while the string is taut.</source>
        <translation>Nur bei den Rucken: Die Energie fällt in Stufen und bleibt im Flug und bei straffem Faden gleich.</translation>
    </message>
    <message>
        <source>Sweep: period against amplitude</source>
        <translation>Scan: Periode gegen Amplitude</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation>Dauert ein weiterer Ausschlag länger?</translation>
    </message>
    <message>
        <source>Hardly at first: 2% longer at 30°, 18% at 90°. Towards 180° the period grows without bound.</source>
        <translation>Zunächst kaum: 2 % länger bei 30°, 18 % bei 90°. Gegen 180° wächst die Periode unbeschränkt.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Sweep: where it goes slack</source>
        <translation>Scan: wo er erschlafft</translation>
    </message>
    <message>
        <source>Which starts keep the string taut for ever?</source>
        <translation>Bei welchen Starts bleibt der Faden für immer straff?</translation>
    </message>
    <message>
        <source>The gentle ones that stay below the pivot, and the fast ones that loop the loop. Every energy in between goes slack.</source>
        <translation>Bei den sanften, die unter dem Lager bleiben, und den schnellen, die sich überschlagen. Bei jeder Energie dazwischen erschlafft er.</translation>
    </message>
    <message>
        <source>Time until the string goes slack</source>
        <translation>Zeit bis zum Erschlaffen</translation>
    </message>
    <message>
        <source>A bead on a wire</source>
        <translation>Eine Perle auf einem Draht</translation>
    </message>
    <message>
        <source>Generalized coordinates</source>
        <translation>Generalisierte Koordinaten</translation>
    </message>
    <message>
        <source>Bouncing in a bowl</source>
        <translation>Springen in einer Schale</translation>
    </message>
    <message>
        <source>A constraint on velocities</source>
        <translation>Eine Bedingung an Geschwindigkeiten</translation>
    </message>
    <message>
        <source>the time of a change</source>
        <translation>die Zeit einer Änderung</translation>
    </message>
    <message>
        <source>%1 is no unit of time; choose from %2</source>
        <translation>%1 ist keine Zeiteinheit; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>the end time</source>
        <translation>die Endzeit</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>it has no value in this run</source>
        <translation>die Größe hat in diesem Lauf keinen Wert</translation>
    </message>
    <message>
        <source>it has no value at the end</source>
        <translation>die Größe hat am Ende keinen Wert</translation>
    </message>
    <message>
        <source>it does not change</source>
        <translation>die Größe ändert sich nicht</translation>
    </message>
    <message>
        <source>it does not repeat evenly</source>
        <translation>der Verlauf wiederholt sich nicht gleichmäßig</translation>
    </message>
    <message>
        <source>it does not repeat in so short a run</source>
        <translation>der Verlauf wiederholt sich in so kurzer Zeit nicht</translation>
    </message>
    <message>
        <source>it does not happen by t = %1</source>
        <translation>es tritt bis t = %1 nicht ein</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>the motion comes to rest against a step of the potential energy; make that a wall</source>
        <translation>die Bewegung kommt an einer Stufe der potentiellen Energie zur Ruhe; machen Sie daraus eine Wand</translation>
    </message>
    <message>
        <source>a force jumps to and fro here, and no part of it holds the motion still</source>
        <translation>eine Kraft springt hier hin und her, und kein Teil von ihr hält die Bewegung an</translation>
    </message>
    <message>
        <source>the energy jumps here; write the step with abs, as in x/abs(x), and it is followed</source>
        <translation>die Energie springt hier; schreiben Sie die Stufe mit abs, etwa x/abs(x), dann wird sie verfolgt</translation>
    </message>
    <message>
        <source>%1 chooses its own steps, so it takes no length of step</source>
        <translation>%1 wählt seine Schritte selbst und nimmt daher keine Schrittweite</translation>
    </message>
    <message>
        <source>%1 needs the length of its step in seconds, as in %1:0.01</source>
        <translation>%1 braucht seine Schrittweite in Sekunden, etwa %1:0.01</translation>
    </message>
    <message>
        <source>the step of %1</source>
        <translation>die Schrittweite von %1</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>Taylorreihe</translation>
    </message>
    <message>
        <source>%1, projected</source>
        <translation>%1, projiziert</translation>
    </message>
    <message>
        <source>%1, not projected</source>
        <translation>%1, nicht projiziert</translation>
    </message>
    <message>
        <source>the run stopped at t = %1</source>
        <translation>der Lauf endete bei t = %1</translation>
    </message>
    <message>
        <source>the motion is too fast to follow for so long: the rest would take over %1 steps or impacts</source>
        <translation>die Bewegung ist zu schnell, um ihr so lange zu folgen: Der Rest bräuchte über %1 Schritte oder Stöße</translation>
    </message>
    <message>
        <source>from t = %1 on, the energy ledger does not balance</source>
        <translation>ab t = %1 geht die Energiebilanz nicht auf</translation>
    </message>
    <message>
        <source>from t = %1 on, neither the constraints nor the energy ledger hold</source>
        <translation>ab t = %1 stimmen weder die Zwangsbedingungen noch die Energiebilanz</translation>
    </message>
    <message>
        <source>from t = %1 on, the constraints do not hold</source>
        <translation>ab t = %1 sind die Zwangsbedingungen verletzt</translation>
    </message>
    <message>
        <source>%1, so these numbers have lost digits</source>
        <translation>%1, diese Zahlen haben also Stellen verloren</translation>
    </message>
    <message>
        <source>a step of %1 leads to where the equations have no solution; try a shorter one</source>
        <translation>ein Schritt von %1 führt dorthin, wo die Gleichungen keine Lösung haben; versuchen Sie einen kürzeren</translation>
    </message>
    <message>
        <source>%1 jumps here; give the face of the step a rule, with min or max</source>
        <translation>%1 springt hier; geben Sie der Flanke der Stufe eine Regel, mit min oder max</translation>
    </message>
    <message>
        <source>%1 of %2 values are in doubt; the first, at %3: %4</source>
        <translation>%1 von %2 Werten sind zweifelhaft; der erste bei %3: %4</translation>
    </message>
    <message>
        <source>%1 of %2 runs have no value; the first, at %3: %4</source>
        <translation>%1 von %2 Läufen haben keinen Wert; der erste bei %3: %4</translation>
    </message>
    <message>
        <source>under %1 trusted digits</source>
        <translation>unter %1 sichere Stellen</translation>
    </message>
    <message>
        <source>Only for some seconds. The difference grows exponentially, though the energy of each stays constant. Rounding errors grow in the same way, until even the computer has no digit left to trust.</source>
        <translation>Nur einige Sekunden. Der Unterschied wächst exponentiell, obwohl die Energie beider konstant bleibt. Rundungsfehler wachsen ebenso, bis selbst dem Computer keine sichere Stelle bleibt.</translation>
    </message>
    <message>
        <source>Euler&apos;s method</source>
        <translation>Das Euler-Verfahren</translation>
    </message>
    <message>
        <source>A computer moves the bob in short, straight steps. Does it keep its energy and stay on its circle?</source>
        <translation>Ein Computer bewegt die Masse in kurzen, geraden Schritten. Behält sie ihre Energie, und bleibt sie auf ihrem Kreis?</translation>
    </message>
    <message>
        <source>Neither. Each step follows the tangent and lands outside the circle, so the rod grows and the energy rises. Shorter steps only slow that down.</source>
        <translation>Weder noch. Jeder Schritt folgt der Tangente und landet außerhalb des Kreises: Die Stange wächst, die Energie steigt. Kürzere Schritte verlangsamen das nur.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>it has no finite value near t = %1</source>
        <translation>die Größe hat nahe t = %1 keinen endlichen Wert</translation>
    </message>
    <message>
        <source>this mean leaves out the impulses of the impacts</source>
        <translation>dieser Mittelwert lässt die Kraftstöße der Stöße aus</translation>
    </message>
    <message>
        <source>%1, because of the method (%2)</source>
        <translation>%1, und zwar wegen des Verfahrens (%2)</translation>
    </message>
    <message>
        <source>a constraint (%1) has a cusp, an end or a flat position here; only the default method passes the last, and only if it comes to it at speed</source>
        <translation>eine Zwangsbedingung (%1) hat hier eine Spitze, ein Ende oder eine Strecklage; durch diese kommt nur das Standardverfahren, und nur mit Schwung</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>hat %1</translation>
    </message>
    <message>
        <source>Stays in a band
{} high</source>
        <translation>Bleibt in einem Band
von {} Höhe</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>die Datei</translation>
    </message>
    <message>
        <source>nothing was saved, because it would not open again: %1</source>
        <translation>es wurde nichts gespeichert, weil es sich nicht wieder öffnen ließe: %1</translation>
    </message>
    <message>
        <source>nothing was saved, because it would not open again: a model file has a table of [particles] or [coordinates], and at most 1 MB</source>
        <translation>es wurde nichts gespeichert, weil es sich nicht wieder öffnen ließe: Eine Modelldatei hat eine Tabelle [particles] oder [coordinates] und höchstens 1 MB</translation>
    </message>
    <message>
        <source>this text cannot be decoded (%1)</source>
        <translation>dieser Text lässt sich nicht dekodieren (%1)</translation>
    </message>
    <message>
        <source>the bead starts off the wire: %1 ({r0} m) is beyond %2 ({wire_length} m)</source>
        <translation>die Perle startet neben dem Draht: %1 ({r0} m) liegt jenseits von %2 ({wire_length} m)</translation>
    </message>
    <message>
        <source>%1 ({mu_kinetic}) may not exceed %2 ({mu_static})</source>
        <translation>%1 ({mu_kinetic}) darf %2 ({mu_static}) nicht übersteigen</translation>
    </message>
    <message>
        <source>the ball does not fit in its cylinder: %1 ({ball_radius} m) must be less than %2 ({radius} m)</source>
        <translation>die Kugel passt nicht in den Zylinder: %1 ({ball_radius} m) muss kleiner als %2 ({radius} m) sein</translation>
    </message>
    <message>
        <source>a backslash starts an escape in double quotes; put this text in single ones</source>
        <translation>in doppelten Anführungszeichen leitet ein Backslash ein Sonderzeichen ein; diesen Text in einfache setzen</translation>
    </message>
    <message>
        <source>--grey is for white paper, and does not go with --dark</source>
        <translation>--grey ist für weißes Papier und passt nicht zu --dark</translation>
    </message>
    <message>
        <source>a figure has at most %1 panels</source>
        <translation>eine Abbildung hat höchstens %1 Diagramme</translation>
    </message>
    <message>
        <source>only the scene alone is drawn as vectors; this picture needs a name that ends in .png</source>
        <translation>nur die Szene allein wird als Vektorgrafik gezeichnet; dieses Bild braucht einen Namen auf .png</translation>
    </message>
    <message>
        <source>a GIF plays at most %1 frames a second, so this one has that many</source>
        <translation>ein GIF zeigt höchstens %1 Bilder pro Sekunde, daher hat dieses so viele</translation>
    </message>
    <message>
        <source>this ffmpeg has no H.264 encoder, which MP4 needs. Install one with libx264, or make a GIF</source>
        <translation>dieses ffmpeg hat keinen H.264-Encoder, den MP4 braucht. Eines mit libx264 installieren oder ein GIF erzeugen</translation>
    </message>
    <message>
        <source>the size of the type must be from %1 to %2 points, not %3</source>
        <translation>die Schriftgröße muss zwischen %1 und %2 Punkt liegen, nicht %3</translation>
    </message>
    <message>
        <source>%1 graphs need a taller picture, or smaller type</source>
        <translation>%1 Diagramme brauchen ein höheres Bild oder eine kleinere Schrift</translation>
    </message>
    <message>
        <source>one graph stays for the class; choose another first</source>
        <translation>ein Diagramm bleibt zum Vorführen; zuerst ein anderes wählen</translation>
    </message>
    <message>
        <source>choose at least one graph</source>
        <translation>mindestens ein Diagramm wählen</translation>
    </message>
    <message>
        <source>the run ends at %1, before the film starts</source>
        <translation>der Lauf endet bei %1, bevor der Film beginnt</translation>
    </message>
    <message>
        <source>a film must end after it starts, but this one runs from %1 to %2</source>
        <translation>ein Film muss nach seinem Anfang enden, aber dieser läuft von %1 bis %2</translation>
    </message>
    <message>
        <source>the size must be WIDTHxHEIGHT: in pixels such as 1920x1080, each from %1 to %2, or such as 12x9cm or 5x3in, each from 1.4 to 69 cm; not %3</source>
        <translation>die Größe muss BREITExHÖHE sein: in Pixeln wie 1920x1080, je von %1 bis %2, oder wie 12x9cm oder 5x3in, je von 1,4 bis 69 cm; nicht %3</translation>
    </message>
    <message>
        <source>the texts leave no room for the picture; make it larger, or the type smaller</source>
        <translation>die Texte lassen dem Bild keinen Platz; es vergrößern oder die Schrift verkleinern</translation>
    </message>
    <message>
        <source>the type would be lost on so large a picture; make it larger</source>
        <translation>die Schrift ginge auf einem so großen Bild verloren; eine größere wählen</translation>
    </message>
    <message>
        <source>%1 has no value in this run</source>
        <translation>%1 hat in diesem Lauf keinen Wert</translation>
    </message>
    <message>
        <source>%1 is drawn as dots at events, and this run has none</source>
        <translation>%1 wird als Punkte bei Ereignissen gezeichnet, und dieser Lauf hat keine</translation>
    </message>
    <message>
        <source>%1 lies outside the range of the axes</source>
        <translation>%1 liegt außerhalb des Achsenbereichs</translation>
    </message>
    <message>
        <source>The run ends where it starts</source>
        <translation>Der Lauf endet an seinem Anfang</translation>
    </message>
    <message>
        <source>%1 stays at one point</source>
        <translation>%1 bleibt an einem Punkt</translation>
    </message>
    <message>
        <source>Weight and upward reaction</source>
        <translation>Gewicht und Zwangskraft nach oben</translation>
    </message>
    <message>
        <source>Whole reaction</source>
        <translation>Gesamte Zwangskraft</translation>
    </message>
    <message>
        <source>Rotating-frame position x</source>
        <translation>Ort im rotierenden System x</translation>
    </message>
    <message>
        <source>Rotating-frame position y</source>
        <translation>Ort im rotierenden System y</translation>
    </message>
    <message>
        <source>Rotating-frame position z</source>
        <translation>Ort im rotierenden System z</translation>
    </message>
    <message>
        <source>Rotating-frame velocity x</source>
        <translation>Geschwindigkeit im rotierenden System x</translation>
    </message>
    <message>
        <source>Rotating-frame velocity y</source>
        <translation>Geschwindigkeit im rotierenden System y</translation>
    </message>
    <message>
        <source>Rotating-frame velocity z</source>
        <translation>Geschwindigkeit im rotierenden System z</translation>
    </message>
    <message>
        <source>Rotating-frame acceleration x</source>
        <translation>Beschleunigung im rotierenden System x</translation>
    </message>
    <message>
        <source>Rotating-frame acceleration y</source>
        <translation>Beschleunigung im rotierenden System y</translation>
    </message>
    <message>
        <source>Rotating-frame acceleration z</source>
        <translation>Beschleunigung im rotierenden System z</translation>
    </message>
    <message>
        <source>Position in the rotating frame</source>
        <translation>Ort im rotierenden System</translation>
    </message>
    <message>
        <source>Inertial axes</source>
        <translation>Achsen des Inertialsystems</translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation>Ziellinie</translation>
    </message>
    <message>
        <source>The frame is inertial: it neither turns nor accelerates</source>
        <translation>Ein Inertialsystem: Es dreht sich nicht und beschleunigt nicht</translation>
    </message>
    <message>
        <source>The frame is not inertial: it turns</source>
        <translation>Kein Inertialsystem: Es dreht sich</translation>
    </message>
    <message>
        <source>The frame is not inertial: its origin accelerates</source>
        <translation>Kein Inertialsystem: Sein Ursprung beschleunigt</translation>
    </message>
    <message>
        <source>The frame is not inertial: it turns, and its origin accelerates</source>
        <translation>Kein Inertialsystem: Es dreht sich, und sein Ursprung beschleunigt</translation>
    </message>
    <message>
        <source>thrower</source>
        <translation>Werfer</translation>
    </message>
    <message>
        <source>friend</source>
        <translation>Freundin</translation>
    </message>
    <message>
        <source>Rotating frame</source>
        <translation>Rotierendes Bezugssystem</translation>
    </message>
    <message>
        <source>Parts of the velocity</source>
        <translation>Anteile der Geschwindigkeit</translation>
    </message>
    <message>
        <source>The pivot is fixed. Is the real displacement one of the virtual ones?</source>
        <translation>Der Drehpunkt ist fest. Ist die wirkliche Verrückung eine der virtuellen?</translation>
    </message>
    <message>
        <source>Yes: the virtual ones run along the circle, either way, and the real one is among them. So the tension does no real work because it does no virtual work.</source>
        <translation>Ja: Die virtuellen laufen in beiden Richtungen den Kreis entlang, und die wirkliche ist eine davon. Die Zugkraft leistet also keine wirkliche Arbeit, weil sie keine virtuelle leistet.</translation>
    </message>
    <message>
        <source>Two unequal masses</source>
        <translation>Zwei ungleiche Massen</translation>
    </message>
    <message>
        <source>A frame that only drifts</source>
        <translation>Ein System, das nur driftet</translation>
    </message>
    <message>
        <source>The frame moves at a steady velocity and does not turn. Is it inertial?</source>
        <translation>Das System bewegt sich gleichförmig und dreht sich nicht. Ist es ein Inertialsystem?</translation>
    </message>
    <message>
        <source>A point mass with no force on it at all, not even gravity. The frame turns about z only.</source>
        <translation>Ein Massenpunkt ganz ohne Kräfte, auch ohne Schwerkraft. Das System dreht sich nur um z.</translation>
    </message>
    <message>
        <source>The frame does not turn, but its origin accelerates. What path is seen in it?</source>
        <translation>Das System dreht sich nicht, aber sein Ursprung beschleunigt. Welche Bahn sieht man darin?</translation>
    </message>
    <message>
        <source>Let go on a turntable</source>
        <translation>Auf der Drehscheibe losgelassen</translation>
    </message>
    <message>
        <source>A particle at rest on the turntable is let go. Which way does it start in the rotating frame?</source>
        <translation>Ein Teilchen ruht auf der Drehscheibe und wird losgelassen. Wohin startet es im rotierenden System?</translation>
    </message>
    <message>
        <source>Straight outward, with the centrifugal term ω²r alone. The Coriolis term grows only as it picks up speed in the frame.</source>
        <translation>Gerade nach außen, allein mit dem Zentrifugalterm ω²r. Der Coriolis-Term wächst erst, wenn es im System Fahrt aufnimmt.</translation>
    </message>
    <message>
        <source>Across a merry-go-round</source>
        <translation>Quer über ein Karussell</translation>
    </message>
    <message>
        <source>The merry-go-round turns anticlockwise. A rider throws a ball straight at a friend opposite. Where does it go?</source>
        <translation>Das Karussell dreht sich gegen den Uhrzeigersinn. Jemand darauf wirft einen Ball genau auf die Freundin gegenüber. Wohin fliegt er?</translation>
    </message>
    <message>
        <source>To the right of the friend: the Coriolis term is at right angles to v′. Seen from the ground it flies straight, with the thrower&apos;s sideways speed, while the friend is carried away.</source>
        <translation>Rechts an der Freundin vorbei: Der Coriolis-Term steht senkrecht auf v′. Vom Boden aus fliegt er geradeaus, mit der Seitwärtsgeschwindigkeit des Werfers, während die Freundin fortgetragen wird.</translation>
    </message>
    <message>
        <source>Spinning up</source>
        <translation>Beim Andrehen</translation>
    </message>
    <message>
        <source>The particle is at rest and the frame starts to spin up. Which term acts first?</source>
        <translation>Das Teilchen ruht, und das System beginnt sich zu drehen. Welcher Term wirkt zuerst?</translation>
    </message>
    <message>
        <source>The Euler term, of size βr, which needs no speed. The Coriolis and centrifugal terms then grow with the square of ω.</source>
        <translation>Der Euler-Term vom Betrag βr, der keine Geschwindigkeit braucht. Coriolis- und Zentrifugalterm wachsen dann mit dem Quadrat von ω.</translation>
    </message>
    <message>
        <source>The particle is at x′ = 1 m, y′ = 0 and moves at v′ = (0, −1) m/s. What are the four terms now, and their sum?</source>
        <translation>Das Teilchen ist bei x′ = 1 m, y′ = 0 und bewegt sich mit v′ = (0, −1) m/s. Wie groß sind jetzt die vier Terme und ihre Summe?</translation>
    </message>
    <message>
        <source>Two hard pushes</source>
        <translation>Zwei kräftige Schübe</translation>
    </message>
    <message>
        <source>A disk of radius 1 m is thrown forward at 2 m/s with a backspin of 8 rad/s. Does it come back?</source>
        <translation>Eine Scheibe mit 1 m Radius wird mit 2 m/s und einem Rückwärtsdrall von 8 rad/s nach vorn geworfen. Kommt sie zurück?</translation>
    </message>
    <message>
        <source>Rolling round the wall</source>
        <translation>An der Wand entlang rollen</translation>
    </message>
    <message>
        <source>Ever shorter bounces</source>
        <translation>Immer kürzere Sprünge</translation>
    </message>
    <message>
        <source>The bounces shorten with the inward speed. Does the bouncing ball then move like the rolling one?</source>
        <translation>Mit der Geschwindigkeit nach innen werden die Sprünge kürzer. Bewegt sich die springende Kugel dann wie die rollende?</translation>
    </message>
    <message>
        <source>Yes. The difference falls with the square of the inward speed: observed, but not proved.</source>
        <translation>Ja. Der Unterschied fällt mit dem Quadrat der Geschwindigkeit nach innen: beobachtet, aber nicht bewiesen.</translation>
    </message>
    <message>
        <source>Too much spin</source>
        <translation>Zu viel Drall</translation>
    </message>
    <message>
        <source>A point mass on a fixed hemisphere without friction. The floor is only drawn, and does not stop it.</source>
        <translation>Ein Massenpunkt auf einer festen Halbkugel ohne Reibung. Der Boden ist nur gezeichnet und hält ihn nicht auf.</translation>
    </message>
    <message>
        <source>Two beads on cycloids</source>
        <translation>Zwei Perlen auf Zykloiden</translation>
    </message>
    <message>
        <source>The observer turns: the Coriolis and centrifugal terms add up to exactly the acceleration that is seen in the rotating frame.</source>
        <translation>Der Beobachter dreht sich: Coriolis- und Zentrifugalterm ergeben zusammen genau die Beschleunigung, die man im rotierenden System sieht.</translation>
    </message>
    <message>
        <source>No: the unit vectors turn with the particle, and the part rφ̇ grows with the radius.</source>
        <translation>Nein: Die Einheitsvektoren drehen sich mit dem Teilchen, und der Anteil rφ̇ wächst mit dem Radius.</translation>
    </message>
    <message>
        <source>With r = 0.4 m, ṙ = 0.3, φ̇ = 2 and ż = −0.2, how fast is the particle?</source>
        <translation>Wie schnell ist das Teilchen bei r = 0,4 m, ṙ = 0,3, φ̇ = 2 und ż = −0,2?</translation>
    </message>
    <message>
        <source>The parts are 0.3, rφ̇ = 0.8 and −0.2 m/s, at right angles to each other: 0.8775 m/s.</source>
        <translation>Die Anteile sind 0,3, rφ̇ = 0,8 und −0,2 m/s und stehen senkrecht aufeinander: 0,8775 m/s.</translation>
    </message>
    <message>
        <source>A disk bounces between the two rough sides of an upright strip. Does it fall?</source>
        <translation>Eine Scheibe springt zwischen den beiden rauen Seiten eines senkrechten Streifens hin und her. Fällt sie?</translation>
    </message>
    <message>
        <source>No: it climbs back by the spin that it gained on the way down, just as a ball does between two plates.</source>
        <translation>Nein: Sie steigt mit dem Drall wieder auf, den sie auf dem Weg nach unten gewonnen hat, genau wie eine Kugel zwischen zwei Platten.</translation>
    </message>
    <message>
        <source>Period two</source>
        <translation>Periode zwei</translation>
    </message>
    <message>
        <source>The solid one: the depth goes as 1/k, and the inertia ratio k is 2/3 for the shell against 2/5.</source>
        <translation>Die volle: Die Tiefe geht mit 1/k, und die Trägheitszahl k ist für die Hohlkugel 2/3 statt 2/5.</translation>
    </message>
    <message>
        <source>A twist at the start</source>
        <translation>Ein Drall zu Beginn</translation>
    </message>
    <message>
        <source>Yes. At just this twist, turning the spin round the wall takes exactly the torque of a friction equal to the weight.</source>
        <translation>Ja. Bei genau diesem Drall braucht das Schwenken der Drehachse entlang der Wand gerade das Drehmoment einer Reibung, die dem Gewicht gleicht.</translation>
    </message>
    <message>
        <source>Bouncing round the wall</source>
        <translation>An der Wand entlang springen</translation>
    </message>
    <message>
        <source>A light bob below</source>
        <translation>Unten eine leichte Masse</translation>
    </message>
    <message>
        <source>Arms in step</source>
        <translation>Arme im Gleichtakt</translation>
    </message>
    <message>
        <source>Arms against each other</source>
        <translation>Arme im Gegentakt</translation>
    </message>
    <message>
        <source>Exact against linear</source>
        <translation>Exakt gegen linear</translation>
    </message>
    <message>
        <source>A string that rebounds</source>
        <translation>Ein Faden, der zurückfedert</translation>
    </message>
    <message>
        <source>nothing decides how %1 moves up and down; give it a mass, or a joint</source>
        <translation>nichts bestimmt, wie sich %1 auf und ab bewegt; geben Sie eine Masse oder ein Gelenk an</translation>
    </message>
    <message>
        <source>nothing decides how %1 moves sideways; give it a mass, or a joint</source>
        <translation>nichts bestimmt, wie sich %1 seitwärts bewegt; geben Sie eine Masse oder ein Gelenk an</translation>
    </message>
    <message>
        <source>%1 starts %3 beyond the wall of %2</source>
        <translation>%1 beginnt %3 jenseits der Wand von %2</translation>
    </message>
    <message>
        <source>%1 starts %3 inside %2</source>
        <translation>%1 beginnt %3 tief in %2</translation>
    </message>
    <message>
        <source>%1 stands askew to the plane, so its faces can meet nothing</source>
        <translation>%1 steht schief zur Ebene, sodass seine Flächen nichts treffen können</translation>
    </message>
    <message>
        <source>Angle of %1</source>
        <translation>Winkel von %1</translation>
    </message>
    <message>
        <source>Spin of %1</source>
        <translation>Drehung von %1</translation>
    </message>
    <message>
        <source>Spin of %1 in own axes</source>
        <translation>Drehung von %1 in eigenen Achsen</translation>
    </message>
    <message>
        <source>Axis of %1</source>
        <translation>Achse von %1</translation>
    </message>
    <message>
        <source>Angular momentum of %1</source>
        <translation>Drehimpuls von %1</translation>
    </message>
    <message>
        <source>Normal force at %1</source>
        <translation>Normalkraft an %1</translation>
    </message>
    <message>
        <source>Friction at %1</source>
        <translation>Reibung an %1</translation>
    </message>
    <message>
        <source>Slip at %1</source>
        <translation>Schlupf an %1</translation>
    </message>
    <message>
        <source>Gap at %1</source>
        <translation>Abstand an %1</translation>
    </message>
    <message>
        <source>Travel of %1</source>
        <translation>Weg von %1</translation>
    </message>
    <message>
        <source>Torque of %1</source>
        <translation>Drehmoment von %1</translation>
    </message>
    <message>
        <source>Tension of %1</source>
        <translation>Zugkraft von %1</translation>
    </message>
    <message>
        <source>Way along %1</source>
        <translation>Weg entlang %1</translation>
    </message>
    <message>
        <source>the length of %1 may not be negative</source>
        <translation>die Länge von %1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>the damping of %1 may not be negative</source>
        <translation>die Dämpfung von %1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>the ends of %1 start at one point, so it has no direction</source>
        <translation>die Enden von %1 beginnen im selben Punkt, sodass die Richtung fehlt</translation>
    </message>
    <message>
        <source>%1 must be at right angles to the plane of the model to be touched</source>
        <translation>%1 muss senkrecht zur Ebene des Modells stehen, um berührt zu werden</translation>
    </message>
    <message>
        <source>%1 needs a shape to touch anything</source>
        <translation>%1 braucht eine Form, um etwas zu berühren</translation>
    </message>
    <message>
        <source>%1 and %2 are points, and would never meet; give them a radius</source>
        <translation>%1 und %2 sind Punkte und träfen sich nie; geben Sie ihnen einen Radius</translation>
    </message>
    <message>
        <source>%1 cannot ride on %2; that takes a particle or a ball with a &apos;position&apos;, or a disk in a plane model</source>
        <translation>%1 kann nicht auf %2 laufen; das können ein Teilchen oder eine Kugel mit &apos;position&apos;, oder eine Scheibe in einem ebenen Modell</translation>
    </message>
    <message>
        <source>the coordinates are singular here, so that %1 moves nothing of its own; start a little away, or use others, or a body</source>
        <translation>die Koordinaten sind hier singulär, sodass %1 nichts Eigenes bewegt; beginnen Sie etwas daneben, oder nehmen Sie andere Koordinaten oder einen Körper</translation>
    </message>
    <message>
        <source>Coulomb&apos;s law has no solution here, as friction jams %1 (Painlevé&apos;s paradox); try less friction</source>
        <translation>das Coulombsche Gesetz hat hier keine Lösung, weil die Reibung %1 verklemmt (Painlevé-Paradoxon); versuchen Sie weniger Reibung</translation>
    </message>
    <message>
        <source>a force changes here too abruptly to be followed; dry friction in a plane needs the key &apos;friction&apos;</source>
        <translation>eine Kraft ändert sich hier zu plötzlich, um ihr zu folgen; trockene Reibung in einer Ebene braucht den Schlüssel &apos;friction&apos;</translation>
    </message>
    <message>
        <source>Reaction on %1</source>
        <translation>Zwangskraft auf %1</translation>
    </message>
    <message>
        <source>each of the %1 is a table with a name of its own: write [%1.NAME], and then its keys</source>
        <translation>jeder Eintrag in %1 ist eine Tabelle mit eigenem Namen: Schreiben Sie [%1.NAME] und dann ihre Schlüssel</translation>
    </message>
    <message>
        <source>an energy cannot depend on the spin of a round body; give that an &apos;inertia&apos; or a &apos;torque&apos;</source>
        <translation>eine Energie darf nicht von der Drehung eines runden Körpers abhängen; geben Sie ihm &apos;inertia&apos; oder &apos;torque&apos;</translation>
    </message>
    <message>
        <source>&apos;lagrangian&apos; takes the place of &apos;kinetic&apos; and &apos;potential&apos;; give one or the others</source>
        <translation>&apos;lagrangian&apos; ersetzt &apos;kinetic&apos; und &apos;potential&apos;; geben Sie das eine oder die anderen an</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>die Lagrange-Funktion</translation>
    </message>
    <message>
        <source>the Lagrangian must be a polynomial of at most second degree in the rates</source>
        <translation>die Lagrange-Funktion muss ein Polynom höchstens zweiten Grades in den Geschwindigkeiten sein</translation>
    </message>
    <message>
        <source>the potential energy may be at most linear in the rates; write any other such term as a force</source>
        <translation>die potentielle Energie darf höchstens linear in den Geschwindigkeiten sein; schreiben Sie jeden anderen solchen Term als Kraft</translation>
    </message>
    <message>
        <source>&apos;position&apos; is only where %1 starts; to have it follow %2, write &apos;at&apos; in its place</source>
        <translation>&apos;position&apos; ist nur der Anfangsort von %1; damit es %2 folgt, schreiben Sie stattdessen &apos;at&apos;</translation>
    </message>
    <message>
        <source>a model may have at most %1 bodies and particles</source>
        <translation>ein Modell darf höchstens %1 Körper und Teilchen haben</translation>
    </message>
    <message>
        <source>a joint is between two bodies, or has one that it joins to the ground</source>
        <translation>ein Gelenk verbindet zwei Körper, oder einen mit dem Boden</translation>
    </message>
    <message>
        <source>%1 joins nothing that can move; a body without a &apos;mass&apos; is apparatus</source>
        <translation>%1 verbindet nichts Bewegliches; ein Körper ohne &apos;mass&apos; gehört zum Aufbau</translation>
    </message>
    <message>
        <source>%1 needs an &apos;axis&apos;, such as [0, 1, 0]</source>
        <translation>%1 braucht eine &apos;axis&apos;, etwa [0, 1, 0]</translation>
    </message>
    <message>
        <source>a piece is { line = 2 }, { line = [x, y, z] }, { arc = &quot;90deg&quot;, radius = 1 } or { curve = [x, y, z], from = 0, to = 1 }</source>
        <translation>ein Stück ist { line = 2 }, { line = [x, y, z] }, { arc = &quot;90deg&quot;, radius = 1 } oder { curve = [x, y, z], from = 0, to = 1 }</translation>
    </message>
    <message>
        <source>a contact is between two or more things, of which one can move; a body without a &apos;mass&apos; is apparatus</source>
        <translation>ein Kontakt besteht zwischen mindestens zwei Dingen, von denen eines beweglich ist; ein Körper ohne &apos;mass&apos; gehört zum Aufbau</translation>
    </message>
    <message>
        <source>a model may have at most %1 pairs of things that can touch</source>
        <translation>ein Modell darf höchstens %1 Paare von Dingen haben, die sich berühren können</translation>
    </message>
    <message>
        <source>a path runs from one end to the other, and has at most %1 entries</source>
        <translation>ein Verlauf führt von einem Ende zum anderen und hat höchstens %1 Einträge</translation>
    </message>
    <message>
        <source>a spring is between two ends, such as [&quot;bob&quot;, [0, 0, 0]]</source>
        <translation>eine Feder liegt zwischen zwei Enden, etwa [&quot;bob&quot;, [0, 0, 0]]</translation>
    </message>
    <message>
        <source>a track has from 1 to %1 pieces</source>
        <translation>eine Bahn hat 1 bis %1 Stücke</translation>
    </message>
    <message>
        <source>the mass of %1 may not be negative</source>
        <translation>die Masse von %1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>%1 starts with a velocity out of the plane</source>
        <translation>%1 beginnt mit einer Geschwindigkeit aus der Ebene heraus</translation>
    </message>
    <message>
        <source>nothing decides how %1 turns; give it inertia about that axis, or a joint</source>
        <translation>nichts bestimmt, wie sich %1 dreht; geben Sie ein Trägheitsmoment um diese Achse oder ein Gelenk an</translation>
    </message>
    <message>
        <source>%1 starts with a spin that would turn it out of the plane</source>
        <translation>%1 beginnt mit einer Drehung, die aus der Ebene herausführen würde</translation>
    </message>
    <message>
        <source>nothing moves: add a particle under [particles.NAME], a body with a mass under [bodies.NAME], or a coordinate under [coordinates]</source>
        <translation>nichts bewegt sich: Fügen Sie ein Teilchen unter [particles.NAME], einen Körper mit Masse unter [bodies.NAME] oder eine Koordinate unter [coordinates] hinzu</translation>
    </message>
    <message>
        <source>&apos;position&apos; is only where a body starts; for a place that follows coordinates, write &apos;at&apos;</source>
        <translation>&apos;position&apos; ist nur der Anfangsort eines Körpers; für einen Ort, der Koordinaten folgt, schreiben Sie &apos;at&apos;</translation>
    </message>
    <message>
        <source>%1 has %2, which takes the place of %3</source>
        <translation>%1 hat %2, was an die Stelle von %3 tritt</translation>
    </message>
    <message>
        <source>the place of %1 depends on itself</source>
        <translation>der Ort von %1 hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>%1 has no &apos;mass&apos;, so it is apparatus and takes no %2; move it with &apos;at&apos; and &apos;turns&apos;</source>
        <translation>%1 hat keine &apos;mass&apos;, gehört also zum Aufbau und nimmt kein %2; bewegen Sie es mit &apos;at&apos; und &apos;turns&apos;</translation>
    </message>
    <message>
        <source>%1 is a list of up to %2 turns, such as [[&quot;z&quot;, &quot;30deg&quot;], [&quot;x&quot;, 0.2]]</source>
        <translation>%1 ist eine Liste von bis zu %2 Drehungen, etwa [[&quot;z&quot;, &quot;30deg&quot;], [&quot;x&quot;, 0.2]]</translation>
    </message>
    <message>
        <source>&apos;inertia&apos; is three moments, or a tensor of three rows</source>
        <translation>&apos;inertia&apos; sind drei Momente oder ein Tensor aus drei Zeilen</translation>
    </message>
    <message>
        <source>an inertia tensor is symmetric: its rows must equal its columns</source>
        <translation>ein Trägheitstensor ist symmetrisch: Seine Zeilen müssen seinen Spalten gleichen</translation>
    </message>
    <message>
        <source>%1 needs a &apos;shape&apos;, such as &quot;ball&quot;, or a &apos;mass&apos; and an &apos;inertia&apos;</source>
        <translation>%1 braucht eine &apos;shape&apos;, etwa &quot;ball&quot;, oder &apos;mass&apos; und &apos;inertia&apos;</translation>
    </message>
    <message>
        <source>the shape of %1 needs %2</source>
        <translation>die Form von %1 braucht %2</translation>
    </message>
    <message>
        <source>the shape of %1 takes no %2</source>
        <translation>die Form von %1 nimmt kein %2</translation>
    </message>
    <message>
        <source>the shape of %1 takes %2, and no %3</source>
        <translation>die Form von %1 nimmt %2, aber kein %3</translation>
    </message>
    <message>
        <source>the size of %1 must be greater than 0</source>
        <translation>die Größe von %1 muss größer als 0 sein</translation>
    </message>
    <message>
        <source>&apos;rule&apos; is a comparison, or a list of up to six equalities</source>
        <translation>&apos;rule&apos; ist ein Vergleich oder eine Liste von bis zu sechs Gleichungen</translation>
    </message>
    <message>
        <source>a list of rules holds equalities only; give each one-sided rule a name of its own</source>
        <translation>eine Liste von Regeln enthält nur Gleichungen; geben Sie jeder einseitigen Regel einen eigenen Namen</translation>
    </message>
    <message>
        <source>friction needs a surface or a wire: one rule on positions, or in space two</source>
        <translation>Reibung braucht eine Fläche oder einen Draht: eine Regel für Orte, oder im Raum zwei</translation>
    </message>
    <message>
        <source>nothing says what slides in %1; write its rule for a particle or a point, or give its &apos;slip&apos;</source>
        <translation>nichts sagt, was in %1 gleitet; schreiben Sie die Regel für ein Teilchen oder einen Punkt, oder geben Sie &apos;slip&apos; an</translation>
    </message>
    <message>
        <source>particle, body or point</source>
        <translation>Teilchen, Körper oder Punkt</translation>
    </message>
    <message>
        <source>body or particle</source>
        <translation>Körper oder Teilchen</translation>
    </message>
    <message>
        <source>&apos;friction&apos; is a number, [static, kinetic] or &quot;rough&quot;</source>
        <translation>&apos;friction&apos; ist eine Zahl, [Haftreibung, Gleitreibung] oder &quot;rough&quot;</translation>
    </message>
    <message>
        <source>Free body: %1</source>
        <translation>Freikörperbild: %1</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>%1 must be at %2, as a particle has no size; a rod reaches further</source>
        <translation>%1 muss bei %2 liegen, da ein Teilchen keine Größe hat; ein Stab reicht weiter</translation>
    </message>
    <message>
        <source>a particle cannot carry the slider %1; name it first</source>
        <translation>ein Teilchen kann das Schubgelenk %1 nicht tragen; nennen Sie es zuerst</translation>
    </message>
    <message>
        <source>%1 has no angle or travel; only a hinge between bodies or a slider has</source>
        <translation>%1 hat weder Winkel noch Weg; das haben nur ein Drehgelenk zwischen Körpern und ein Schubgelenk</translation>
    </message>
    <message>
        <source>the axis of %1 has no direction</source>
        <translation>die Achse von %1 hat keine Richtung</translation>
    </message>
    <message>
        <source>the axis of %1 must be at right angles to the plane</source>
        <translation>die Achse von %1 muss senkrecht zur Ebene stehen</translation>
    </message>
    <message>
        <source>the axis of %1 must lie in the plane</source>
        <translation>die Achse von %1 muss in der Ebene liegen</translation>
    </message>
    <message>
        <source>the drive of %1 must be 0 at t = 0, since it counts from the start</source>
        <translation>der Antrieb von %1 muss bei t = 0 null sein, da er vom Anfang an zählt</translation>
    </message>
    <message>
        <source>a number is needed here, not a vector; norm and dot make one</source>
        <translation>hier wird eine Zahl gebraucht, kein Vektor; norm und dot liefern eine</translation>
    </message>
    <message>
        <source>unknown function %1; the functions are %2</source>
        <translation>unbekannte Funktion %1; die Funktionen sind %2</translation>
    </message>
    <message>
        <source>cross(a, b) is a vector; put it in norm or dot, or add .x, .y or .z</source>
        <translation>cross(a, b) ist ein Vektor; setzen Sie ihn in norm oder dot, oder hängen Sie .x, .y oder .z an</translation>
    </message>
    <message>
        <source>this model has no free-body diagram</source>
        <translation>dieses Modell hat kein Freikörperbild</translation>
    </message>
    <message>
        <source>%1 does not fit in %2</source>
        <translation>%1 passt nicht in %2</translation>
    </message>
    <message>
        <source>Shift of %1</source>
        <translation>Verschiebung von %1</translation>
    </message>
    <message>
        <source>Weight and applied forces</source>
        <translation>Gewicht und eingeprägte Kräfte</translation>
    </message>
    <message>
        <source>Axes of the bodies</source>
        <translation>Achsen der Körper</translation>
    </message>
    <message>
        <source>%1: sticking</source>
        <translation>%1: haftet</translation>
    </message>
    <message>
        <source>%1: sliding</source>
        <translation>%1: gleitet</translation>
    </message>
    <message>
        <source>%1: apart</source>
        <translation>%1: getrennt</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Floor or wall</source>
        <translation>Boden oder Wand</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Drehgelenk</translation>
    </message>
    <message>
        <source>Ball joint</source>
        <translation>Kugelgelenk</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schubgelenk</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Starre Verbindung</translation>
    </message>
    <message>
        <source>String</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>String over a pulley</source>
        <translation>Faden über eine Rolle</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>%1 cannot run round %2, whose axis is not at right angles to its plane; give it another &apos;axis&apos;</source>
        <translation>%1 kann nicht um %2 laufen, dessen Achse nicht senkrecht zur Fadenebene steht; geben Sie eine andere &apos;axis&apos; an</translation>
    </message>
    <message>
        <source>%1 needs a radius for %2 to run round it</source>
        <translation>%1 braucht einen Radius, damit %2 darum laufen kann</translation>
    </message>
    <message>
        <source>%1 could pass %2 on either side; give a &apos;side&apos;, such as [1, 0, 0]</source>
        <translation>%1 könnte auf beiden Seiten an %2 vorbeilaufen; geben Sie eine &apos;side&apos; an, etwa [1, 0, 0]</translation>
    </message>
    <message>
        <source>wraps</source>
        <translation>legt sich an</translation>
    </message>
    <message>
        <source>unwraps</source>
        <translation>kommt frei</translation>
    </message>
    <message>
        <source>%1 has a piece without length, or one that starts inside a pulley</source>
        <translation>%1 hat ein Stück ohne Länge oder eines, das in einer Rolle beginnt</translation>
    </message>
    <message>
        <source>%1 is %2 too short for its path</source>
        <translation>%1 ist um %2 zu kurz für seinen Verlauf</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>zu Ende</translation>
    </message>
    <message>
        <source>%1 comes off %2, or is not on that &apos;side&apos; of it</source>
        <translation>%1 springt von %2 ab oder liegt nicht auf dieser &apos;side&apos;</translation>
    </message>
    <message>
        <source>a peg stands between the ends of a path, and takes no other key</source>
        <translation>ein Stift steht zwischen den Enden eines Verlaufs und nimmt keinen weiteren Schlüssel</translation>
    </message>
    <message>
        <source>the friction of %1 may not be negative</source>
        <translation>die Reibung von %1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>the kinetic friction of %1 may not exceed its static one; write [static, kinetic]</source>
        <translation>die Gleitreibung von %1 darf die Haftreibung nicht übersteigen; schreiben Sie [Haftreibung, Gleitreibung]</translation>
    </message>
    <message>
        <source>release</source>
        <translation>löst sich</translation>
    </message>
    <message>
        <source>reverses</source>
        <translation>kehrt um</translation>
    </message>
    <message>
        <source>%1 starts %3 off %2</source>
        <translation>%1 beginnt %3 neben %2</translation>
    </message>
    <message>
        <source>%1 must lie in one plane, unless it is a wire in space</source>
        <translation>%1 muss in einer Ebene liegen, außer als Draht im Raum</translation>
    </message>
    <message>
        <source>%1 does not start on %2</source>
        <translation>%1 beginnt nicht auf %2</translation>
    </message>
    <message>
        <source>an arc of %1 needs an angle, and a radius greater than 0</source>
        <translation>ein Bogen von %1 braucht einen Winkel und einen Radius größer als 0</translation>
    </message>
    <message>
        <source>a bend of %1 is too tight for its ball</source>
        <translation>eine Biegung von %1 ist zu eng für die Kugel</translation>
    </message>
    <message>
        <source>a curve of %1 must join its neighbours without a corner, for a ball to pass</source>
        <translation>eine Kurve von %1 muss ohne Knick an ihre Nachbarn anschließen, damit eine Kugel durchkommt</translation>
    </message>
    <message>
        <source>a corner of %1 must turn the same way as with the file&apos;s own values</source>
        <translation>ein Knick von %1 muss in dieselbe Richtung gehen wie mit den Werten der Datei</translation>
    </message>
    <message>
        <source>a line of %1 needs a length greater than 0</source>
        <translation>eine Gerade von %1 braucht eine Länge größer als 0</translation>
    </message>
    <message>
        <source>an arc of %1 turns too far; make it several</source>
        <translation>ein Bogen von %1 dreht zu weit; teilen Sie ihn in mehrere</translation>
    </message>
    <message>
        <source>an arc of %1 can only follow a piece that ends in its plane</source>
        <translation>ein Bogen von %1 kann nur auf ein Stück folgen, das in seiner Ebene endet</translation>
    </message>
    <message>
        <source>a curve of %1 has a corner, stands still or has no value somewhere; cut it into pieces there</source>
        <translation>eine Kurve von %1 hat irgendwo einen Knick, steht still oder hat keinen Wert; teilen Sie sie dort in Stücke</translation>
    </message>
    <message>
        <source>bead</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>upper bob</source>
        <translation>obere Masse</translation>
    </message>
    <message>
        <source>lower bob</source>
        <translation>untere Masse</translation>
    </message>
    <message>
        <source>bob</source>
        <translation>Pendelmasse</translation>
    </message>
    <message>
        <source>%1 lists %2 twice</source>
        <translation>%1 nennt %2 zweimal</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>no body has the inertia of %1: some turn of it would have negative energy</source>
        <translation>kein Körper hat die Trägheit von %1: Eine seiner Drehungen hätte negative Energie</translation>
    </message>
    <message>
        <source>may-slip</source>
        <translation>kann rutschen</translation>
    </message>
    <message>
        <source>The golf ball that comes back</source>
        <translation>Der Golfball, der zurückkommt</translation>
    </message>
    <message>
        <source>A golf ball rolls round the inside of the cup at 1 m/s, and sinks. How rough must the wall be to bring it back out?</source>
        <translation>Ein Golfball rollt mit 1 m/s innen am Loch entlang und sinkt. Wie rau muss die Wand sein, damit er wieder herauskommt?</translation>
    </message>
    <message>
        <source>It rolls only while friction can turn it round, and at the lowest point that takes μ = 0.55. With 0.3 it slips, and stays in.</source>
        <translation>Er rollt nur, solange die Reibung ihn wenden kann, und das braucht am tiefsten Punkt μ = 0,55. Mit 0,3 rutscht er und bleibt im Loch.</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rau</translation>
    </message>
    <message>
        <source>Bodies and contacts</source>
        <translation>Körper und Kontakte</translation>
    </message>
    <message>
        <source>Strings and joints</source>
        <translation>Fäden und Gelenke</translation>
    </message>
    <message>
        <source>%1 has no direction</source>
        <translation>%1 hat keine Richtung</translation>
    </message>
    <message>
        <source>write a choice as if(x &gt; 0, a, b), with &lt;, &gt;, &lt;= or &gt;=</source>
        <translation>schreiben Sie eine Wahl als if(x &gt; 0, a, b), mit &lt;, &gt;, &lt;= oder &gt;=</translation>
    </message>
    <message>
        <source>a vector is needed here: a particle, a point, a body or [x, y, z]</source>
        <translation>hier wird ein Vektor gebraucht: ein Teilchen, ein Punkt, ein Körper oder [x, y, z]</translation>
    </message>
    <message>
        <source>%1 starts too deep inside %2 to be moved out</source>
        <translation>%1 beginnt zu tief in %2, um herausgeschoben zu werden</translation>
    </message>
    <message>
        <source>in %1, %2 meets an edge or a curved side of %3; only balls, and blocks and rods in a plane model, are followed over an edge</source>
        <translation>in %1 trifft %2 auf eine Kante oder eine gekrümmte Seite von %3; über Kanten werden nur Kugeln verfolgt, und in einem ebenen Modell Quader und Stäbe</translation>
    </message>
    <message>
        <source>under [parameters], &apos;gravity&apos; gives nothing a weight; it belongs at the top of the file</source>
        <translation>unter [parameters] gibt &apos;gravity&apos; nichts ein Gewicht; es gehört an den Anfang der Datei</translation>
    </message>
    <message>
        <source>there is no body %1; to fix a body in space, name it alone</source>
        <translation>es gibt keinen Körper %1; um einen Körper im Raum zu befestigen, nennen Sie ihn allein</translation>
    </message>
    <message>
        <source>put a formula or a text in quotes, such as &quot;2*R&quot;, and leave units out</source>
        <translation>setzen Sie eine Formel oder einen Text in Anführungszeichen, etwa &quot;2*R&quot;, und lassen Sie Einheiten weg</translation>
    </message>
    <message>
        <source>%1 is far beside its rod, as &apos;points&apos; are in own axes; the ends are %2 and %3</source>
        <translation>%1 liegt weit neben seinem Stab, denn &apos;points&apos; gelten in eigenen Achsen; die Enden sind %2 und %3</translation>
    </message>
    <message>
        <source>until the slip stops</source>
        <translation>bis der Schlupf aufhört</translation>
    </message>
    <message>
        <source>between its ends, a path has { round = &quot;pulley&quot; }, { peg = [x, y, z] } or a point that it runs through</source>
        <translation>zwischen seinen Enden hat ein Verlauf { round = &quot;pulley&quot; }, { peg = [x, y, z] } oder einen Punkt, durch den er läuft</translation>
    </message>
    <message>
        <source>Acceleration of %1</source>
        <translation>Beschleunigung von %1</translation>
    </message>
    <message>
        <source>Smoother</source>
        <translation>Glatter</translation>
    </message>
    <message>
        <source>only the first %1 values are kept</source>
        <translation>nur die ersten %1 Werte werden behalten</translation>
    </message>
    <message>
        <source>a graph of the potential or of the modes chooses its own axes</source>
        <translation>ein Diagramm des Potentials oder der Moden wählt seine Achsen selbst</translation>
    </message>
    <message>
        <source>orbits need one channel against another, such as a rate against its place</source>
        <translation>Bahnen brauchen einen Kanal über einem anderen, etwa eine Geschwindigkeit über ihrem Ort</translation>
    </message>
    <message>
        <source>the linear model cannot follow a change in mid-run</source>
        <translation>das lineare Modell kann keiner Änderung während des Laufs folgen</translation>
    </message>
    <message>
        <source>True motion</source>
        <translation>Wahre Bewegung</translation>
    </message>
    <message>
        <source>Linear model</source>
        <translation>Lineares Modell</translation>
    </message>
    <message>
        <source>the centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>%1 %2 of %3, seen from %4</source>
        <translation>%1 %2 von %3, Bezugssystem: %4</translation>
    </message>
    <message>
        <source>an event compares two sides with &gt; or &lt;, such as &quot;theta &gt; pi&quot;</source>
        <translation>ein Ereignis vergleicht zwei Seiten mit &gt; oder &lt;, etwa &quot;theta &gt; pi&quot;</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>ein Ereignis</translation>
    </message>
    <message>
        <source>%1 never happens, because nothing in it changes</source>
        <translation>%1 tritt nie ein, weil sich darin nichts ändert</translation>
    </message>
    <message>
        <source>the period of %1 must be greater than 0</source>
        <translation>die Periode von %1 muss größer als 0 sein</translation>
    </message>
    <message>
        <source>%1 needs either &apos;when&apos;, a condition, or &apos;every&apos;, a period</source>
        <translation>%1 braucht entweder &apos;when&apos;, eine Bedingung, oder &apos;every&apos;, eine Periode</translation>
    </message>
    <message>
        <source>Both views</source>
        <translation>Beide Ansichten</translation>
    </message>
    <message>
        <source>Axes of the frame</source>
        <translation>Achsen des Bezugssystems</translation>
    </message>
    <message>
        <source>Velocity in the frame</source>
        <translation>Relativgeschwindigkeit</translation>
    </message>
    <message>
        <source>Seen from %1</source>
        <translation>Bezugssystem: %1</translation>
    </message>
    <message>
        <source>An energy that is too long to read is not written out.</source>
        <translation>Eine Energie, die zum Lesen zu lang ist, wird nicht ausgeschrieben.</translation>
    </message>
    <message>
        <source>This model has %1 equations of the form M(q) q̈ = F + Aᵀλ, and at most %2 are written out.</source>
        <translation>Dieses Modell hat %1 Gleichungen der Form M(q) q̈ = F + Aᵀλ, und höchstens %2 werden ausgeschrieben.</translation>
    </message>
    <message>
        <source>This model is too large for equilibria and modes: they need at most %1 degrees of freedom, in at most %2 coordinates.</source>
        <translation>Dieses Modell ist für Gleichgewichte und Moden zu groß: Möglich sind höchstens %1 Freiheitsgrade in höchstens %2 Koordinaten.</translation>
    </message>
    <message>
        <source>A Hamiltonian needs coordinates that are free of constraints.</source>
        <translation>Eine Hamilton-Funktion braucht Koordinaten ohne Zwangsbedingungen.</translation>
    </message>
    <message>
        <source>The Hamiltonian is too long to read.</source>
        <translation>Die Hamilton-Funktion ist zum Lesen zu lang.</translation>
    </message>
    <message>
        <source>Jacobi&apos;s integral</source>
        <translation>Jacobi-Integral</translation>
    </message>
    <message>
        <source>Nothing depends on the time, and no force takes energy or gives it.</source>
        <translation>Nichts hängt von der Zeit ab, und keine Kraft nimmt oder gibt Energie.</translation>
    </message>
    <message>
        <source>In these coordinates nothing depends on the time. It is not the energy, since a drive does work.</source>
        <translation>In diesen Koordinaten hängt nichts von der Zeit ab. Es ist nicht die Energie, denn ein Antrieb verrichtet Arbeit.</translation>
    </message>
    <message>
        <source>Nothing depends on the time for an observer who moves with the drive. It is the energy that such an observer counts.</source>
        <translation>Für einen Beobachter, der sich mit dem Antrieb bewegt, hängt nichts von der Zeit ab. Es ist die Energie, die er misst.</translation>
    </message>
    <message>
        <source>Momentum of %1</source>
        <translation>Impuls zu %1</translation>
    </message>
    <message>
        <source>The forces along it add up to zero.</source>
        <translation>Die Kräfte in dieser Richtung heben sich auf.</translation>
    </message>
    <message>
        <source>%1 is cyclic: the Lagrangian does not contain it, and no force pushes along it.</source>
        <translation>%1 ist zyklisch: Die Lagrange-Funktion hängt nicht davon ab, und keine Kraft wirkt in diese Richtung.</translation>
    </message>
    <message>
        <source>Shifting %1 changes neither the equations of motion nor the constraints.</source>
        <translation>Eine Verschiebung von %1 ändert weder die Bewegungsgleichungen noch die Zwangsbedingungen.</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Impuls in Richtung %1</translation>
    </message>
    <message>
        <source>Shifting everything along %1 changes nothing.</source>
        <translation>Verschiebt man alles in Richtung %1, ändert sich nichts.</translation>
    </message>
    <message>
        <source>The forces along %1 add up to zero.</source>
        <translation>Die Kräfte in Richtung %1 heben sich auf.</translation>
    </message>
    <message>
        <source>Angular momentum along %1, about the centre of mass</source>
        <translation>Drehimpuls in Richtung %1, um den Schwerpunkt</translation>
    </message>
    <message>
        <source>Angular momentum along %1, about an axis off the origin</source>
        <translation>Drehimpuls in Richtung %1, um eine Achse neben dem Ursprung</translation>
    </message>
    <message>
        <source>Angular momentum along %1, about the origin</source>
        <translation>Drehimpuls in Richtung %1, um den Ursprung</translation>
    </message>
    <message>
        <source>Seen from the centre of mass, turning everything about that axis changes nothing.</source>
        <translation>Vom Schwerpunkt aus gesehen ändert sich nichts, wenn man alles um diese Achse dreht.</translation>
    </message>
    <message>
        <source>Turning everything about that axis changes nothing.</source>
        <translation>Dreht man alles um diese Achse, ändert sich nichts.</translation>
    </message>
    <message>
        <source>The torques about that axis add up to zero.</source>
        <translation>Die Drehmomente um diese Achse heben sich auf.</translation>
    </message>
    <message>
        <source>Angular momentum of %1 about its own axis</source>
        <translation>Drehimpuls von %1 um die eigene Achse</translation>
    </message>
    <message>
        <source>Turning it about that axis changes nothing.</source>
        <translation>Dreht man ihn um diese Achse, ändert sich nichts.</translation>
    </message>
    <message>
        <source>Angular momentum in the plane of %1 and %2</source>
        <translation>Drehimpuls in der Ebene von %1 und %2</translation>
    </message>
    <message>
        <source>Turning %1 and %2 into each other changes nothing.</source>
        <translation>Dreht man %1 und %2 ineinander, ändert sich nichts.</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Abstand vom Ursprung</translation>
    </message>
    <message>
        <source>Angle from straight down</source>
        <translation>Winkel gegen das Lot</translation>
    </message>
    <message>
        <source>Distance from the z axis</source>
        <translation>Abstand von der z-Achse</translation>
    </message>
    <message>
        <source>Angle about the z axis</source>
        <translation>Winkel um die z-Achse</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>%1 cannot be set at the start, as it is no place or velocity</source>
        <translation>%1 lässt sich am Start nicht setzen, da es weder Ort noch Geschwindigkeit ist</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>rheonom</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>skleronom</translation>
    </message>
    <message>
        <source>holonomic</source>
        <translation>holonom</translation>
    </message>
    <message>
        <source>nonholonomic</source>
        <translation>nichtholonom</translation>
    </message>
    <message>
        <source>one-sided</source>
        <translation>einseitig</translation>
    </message>
    <message>
        <source>%1; not holding now</source>
        <translation>%1; gerade gelöst</translation>
    </message>
    <message>
        <source>%1; conditions: %2, of which others repeat %3</source>
        <translation>%1; Bedingungen: %2, davon durch andere wiederholt: %3</translation>
    </message>
    <message>
        <source>%1; %2 conditions</source>
        <translation>%1; %2 Bedingungen</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Zwangsbedingung</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>Lagrange-Funktion</translation>
    </message>
    <message>
        <source>Equations of motion</source>
        <translation>Bewegungsgleichungen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Zwischenschritte</translation>
    </message>
    <message>
        <source>Hamiltonian</source>
        <translation>Hamilton-Funktion</translation>
    </message>
    <message>
        <source>Conserved</source>
        <translation>Erhaltung</translation>
    </message>
    <message>
        <source>%1, no slip</source>
        <translation>%1, haftend</translation>
    </message>
    <message>
        <source>%1, in a corner</source>
        <translation>%1, in einer Ecke</translation>
    </message>
    <message>
        <source>a kink of a force</source>
        <translation>ein Knick einer Kraft</translation>
    </message>
    <message>
        <source>dry friction, sticking</source>
        <translation>trockene Reibung, haftend</translation>
    </message>
    <message>
        <source>Equilibria, in the frame that turns at %1</source>
        <translation>Gleichgewichte, im mit %1 rotierenden Bezugssystem</translation>
    </message>
    <message>
        <source>Equilibria</source>
        <translation>Gleichgewichte</translation>
    </message>
    <message>
        <source>stable, one of a family</source>
        <translation>stabil, eines einer Schar</translation>
    </message>
    <message>
        <source>unstable, one of a family</source>
        <translation>instabil, eines einer Schar</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>grows at %1</source>
        <translation>wächst mit %1</translation>
    </message>
    <message>
        <source>dies away at %1</source>
        <translation>klingt mit %1 ab</translation>
    </message>
    <message>
        <source>ω = %1, grows at %2</source>
        <translation>ω = %1, wächst mit %2</translation>
    </message>
    <message>
        <source>ω = %1, dies away at %2</source>
        <translation>ω = %1, klingt mit %2 ab</translation>
    </message>
    <message>
        <source>%1, and a quarter period later %2</source>
        <translation>%1, und eine Viertelperiode später %2</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-fach)</translation>
    </message>
    <message>
        <source>The start is steady but unstable: a small push grows.</source>
        <translation>Der Start ist stationär, aber instabil: Eine kleine Störung wächst.</translation>
    </message>
    <message>
        <source>give --json or --latex, not both</source>
        <translation>geben Sie --json oder --latex an, nicht beides</translation>
    </message>
    <message>
        <source>--alone goes with --observer</source>
        <translation>--alone gehört zu --observer</translation>
    </message>
    <message>
        <source>--start takes CHANNEL=VALUE</source>
        <translation>--start erwartet KANAL=WERT</translation>
    </message>
    <message>
        <source>the frames times the bodies and particles may be at most %1</source>
        <translation>Bezugssysteme mal Körper und Teilchen dürfen höchstens %1 ergeben</translation>
    </message>
    <message>
        <source>the forces have a kink here</source>
        <translation>die Kräfte haben hier einen Knick</translation>
    </message>
    <message>
        <source>An equation that is too long to read is shown as its row of M(q) q̈ = F + Aᵀλ, in numbers.</source>
        <translation>Eine Gleichung, die zum Lesen zu lang ist, erscheint als ihre Zeile von M(q) q̈ = F + Aᵀλ, in Zahlen.</translation>
    </message>
    <message>
        <source>The forces or the constraints change with time, so there are no equilibria with fixed frequencies.</source>
        <translation>Die Kräfte oder die Zwangsbedingungen ändern sich mit der Zeit; daher gibt es keine Gleichgewichte mit festen Frequenzen.</translation>
    </message>
    <message>
        <source>The search was cut short, so there are likely to be more.</source>
        <translation>Die Suche wurde abgebrochen; vermutlich gibt es weitere.</translation>
    </message>
    <message>
        <source>None was found, in a search from many places.</source>
        <translation>Eine Suche von vielen Orten aus fand keines.</translation>
    </message>
    <message>
        <source>They were searched for from many places, which can miss some.</source>
        <translation>Sie wurden von vielen Orten aus gesucht; dabei können einige fehlen.</translation>
    </message>
    <message>
        <source>The search for equilibria failed: %1.</source>
        <translation>Die Suche nach Gleichgewichten schlug fehl: %1.</translation>
    </message>
    <message>
        <source>Energy in each mode</source>
        <translation>Energie jeder Mode</translation>
    </message>
    <message>
        <source>An equilibrium at which these coordinates are singular, as at a pole, is left out.</source>
        <translation>Ein Gleichgewicht, in dem diese Koordinaten singulär sind, etwa an einem Pol, fehlt hier.</translation>
    </message>
    <message>
        <source>A force that jumps with a velocity is left out. Dry friction can hold a body anywhere near.</source>
        <translation>Eine Kraft, die mit einer Geschwindigkeit springt, bleibt außer Acht. Haftreibung kann einen Körper überall in der Nähe halten.</translation>
    </message>
    <message>
        <source>there is no linear model, as no stable equilibrium was found near this start</source>
        <translation>es gibt kein lineares Modell, da sich nahe diesem Start kein stabiles Gleichgewicht fand</translation>
    </message>
    <message>
        <source>the linear model cannot take this start, which is not on the constraints that hold at the equilibrium</source>
        <translation>das lineare Modell kann hier nicht starten, da der Start nicht auf den Zwangsbedingungen des Gleichgewichts liegt</translation>
    </message>
    <message>
        <source>the linear model has run too far from its equilibrium</source>
        <translation>das lineare Modell hat sich zu weit von seinem Gleichgewicht entfernt</translation>
    </message>
    <message>
        <source>the coordinates are singular here</source>
        <translation>die Koordinaten sind hier singulär</translation>
    </message>
    <message>
        <source>the constraints cannot be kept here</source>
        <translation>die Zwangsbedingungen lassen sich hier nicht einhalten</translation>
    </message>
    <message>
        <source>the equations have no solution here</source>
        <translation>die Gleichungen haben hier keine Lösung</translation>
    </message>
    <message>
        <source>a measure is max:CHANNEL, min:, final:, mean:, period:, first:EVENT, each:, equilibria: or eigenvalues:, not %1</source>
        <translation>eine Messgröße ist max:KANAL, min:, final:, mean:, period:, first:EREIGNIS, each:, equilibria: oder eigenvalues:, nicht %1</translation>
    </message>
    <message>
        <source>write each:CHANNEL at EVENT, and if you like, after TIME; not %1</source>
        <translation>schreiben Sie each:KANAL at EREIGNIS, nach Wunsch mit after ZEIT; nicht %1</translation>
    </message>
    <message>
        <source>%1 is no event; give the condition a name under [events]</source>
        <translation>%1 ist kein Ereignis; geben Sie der Bedingung unter [events] einen Namen</translation>
    </message>
    <message>
        <source>%1 has many values, so only a sweep can take it</source>
        <translation>%1 hat viele Werte und eignet sich daher nur für einen Scan</translation>
    </message>
    <message>
        <source>%1 at each %2</source>
        <translation>%1 bei jedem %2</translation>
    </message>
    <message>
        <source>%1 in equilibrium</source>
        <translation>%1 im Gleichgewicht</translation>
    </message>
    <message>
        <source>Real parts of the eigenvalues</source>
        <translation>Realteile der Eigenwerte</translation>
    </message>
    <message>
        <source>Frequencies of the modes</source>
        <translation>Frequenzen der Moden</translation>
    </message>
    <message>
        <source>this model has no body or frame to be seen from</source>
        <translation>dieses Modell hat keinen Körper und kein Bezugssystem, von dem aus es zu sehen wäre</translation>
    </message>
    <message>
        <source>frame or body</source>
        <translation>Bezugssystem oder Körper</translation>
    </message>
    <message>
        <source>%1 cannot be the observer here</source>
        <translation>%1 kann hier nicht das Bezugssystem sein</translation>
    </message>
    <message>
        <source>no channel tells where the motion is along its potential; add one under [channels]</source>
        <translation>kein Kanal gibt an, wo im Potential die Bewegung ist; fügen Sie unter [channels] einen hinzu</translation>
    </message>
    <message>
        <source>there is no potential to draw: %1</source>
        <translation>es gibt kein Potential zu zeichnen: %1</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Freiheitsgrade</translation>
    </message>
    <message>
        <source>Eigenvalues about the start, in 1/s</source>
        <translation>Eigenwerte um den Start, in 1/s</translation>
    </message>
    <message>
        <source>only a pinned run has a &apos;start_at&apos; of its own; the others share the experiment&apos;s</source>
        <translation>nur ein festgehaltener Lauf hat ein eigenes &apos;start_at&apos;; die anderen teilen das des Experiments</translation>
    </message>
    <message>
        <source>there is no potential to draw, as the forces or the constraints change with time</source>
        <translation>es gibt kein Potential zu zeichnen, da sich Kräfte oder Zwangsbedingungen mit der Zeit ändern</translation>
    </message>
    <message>
        <source>a potential is drawn where one degree of freedom remains, once conserved momenta have removed the others; here %1 remain</source>
        <translation>ein Potential wird gezeichnet, wenn erhaltene Impulse nur einen Freiheitsgrad übrig lassen; hier bleiben %1</translation>
    </message>
    <message>
        <source>Directions and lever arms that never change in this run are written as their values.</source>
        <translation>Richtungen und Hebelarme, die sich in diesem Lauf nie ändern, stehen als ihre Werte da.</translation>
    </message>
    <message>
        <source>Turning frame</source>
        <translation>Rotierendes Bezugssystem</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>no start with %1 was found that keeps the constraints</source>
        <translation>es fand sich kein Start mit %1, der die Zwangsbedingungen einhält</translation>
    </message>
    <message>
        <source>there is no one potential to draw, as a parameter changes in mid-run</source>
        <translation>es gibt kein festes Potential, da sich ein Parameter während des Laufs ändert</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Effektives Potential</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>Energy in mode %1</source>
        <translation>Energie der Mode %1</translation>
    </message>
    <message>
        <source>no mode has an energy of its own, as none oscillates</source>
        <translation>keine Mode hat eine eigene Energie, da keine schwingt</translation>
    </message>
    <message>
        <source>a measure with many values takes one parameter, and at most %1 runs</source>
        <translation>eine Messgröße mit vielen Werten erlaubt einen Parameter und höchstens %1 Läufe</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>the wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>the rotating frame</source>
        <translation>rotierende Karte</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>obere Masse</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>untere Masse</translation>
    </message>
    <message>
        <source>Seen from the room</source>
        <translation>Bezugssystem: Labor</translation>
    </message>
    <message>
        <source>Foucault pendulum, from the stars</source>
        <translation>Foucault-Pendel, von den Sternen aus</translation>
    </message>
    <message>
        <source>At the pole, does the swing turn, or the Earth beneath it?</source>
        <translation>Dreht sich am Pol die Schwingungsebene oder die Erde darunter?</translation>
    </message>
    <message>
        <source>The Earth. Seen from the stars, nothing pushes the bob sideways. Seen from the ground, the Coriolis term turns its swing.</source>
        <translation>Die Erde. Von den Sternen aus drückt nichts den Pendelkörper zur Seite. Vom Boden aus dreht der Coriolis-Term seine Schwingung.</translation>
    </message>
    <message>
        <source>From above the ground: east</source>
        <translation>Von oben auf den Boden: Osten</translation>
    </message>
    <message>
        <source>A small planet that turns about once a minute. Gravity points to its centre, and is equally strong at every height.</source>
        <translation>Ein kleiner Planet, der sich etwa einmal pro Minute dreht. Die Schwerkraft zeigt zu seiner Mitte und ist in jeder Höhe gleich stark.</translation>
    </message>
    <message>
        <source>Radius of the planet</source>
        <translation>Radius des Planeten</translation>
    </message>
    <message>
        <source>the stars</source>
        <translation>Fixsterne</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>the run ends at t = %1, before the values after %2 begin</source>
        <translation>der Lauf endet bei t = %1, bevor die Werte nach %2 beginnen</translation>
    </message>
    <message>
        <source>the start is not steady, and no equilibrium was found near it</source>
        <translation>der Start ist nicht stationär, und in seiner Nähe fand sich kein Gleichgewicht</translation>
    </message>
    <message>
        <source>Neither the energy, nor a momentum, nor an angular momentum, nor a sum of them stays the same in this run.</source>
        <translation>In diesem Lauf bleibt weder die Energie noch ein Impuls, ein Drehimpuls oder eine Summe daraus erhalten.</translation>
    </message>
    <message>
        <source>The energy, the momenta, the angular momenta and their sums were tried. There may be others.</source>
        <translation>Geprüft wurden Energie, Impulse, Drehimpulse und ihre Summen. Es kann weitere geben.</translation>
    </message>
    <message>
        <source>1 coordinate</source>
        <translation>1 Koordinate</translation>
    </message>
    <message>
        <source>%1 coordinates</source>
        <translation>%1 Koordinaten</translation>
    </message>
    <message>
        <source>%1 − rank %2 = 1 degree of freedom</source>
        <translation>%1 − Rang %2 = 1 Freiheitsgrad</translation>
    </message>
    <message>
        <source>%1 − rank %2 = %3 degrees of freedom</source>
        <translation>%1 − Rang %2 = %3 Freiheitsgrade</translation>
    </message>
    <message>
        <source>no force to first order</source>
        <translation>in erster Ordnung kräftefrei</translation>
    </message>
    <message>
        <source>The start is steady. These do not decide whether it is stable.</source>
        <translation>Der Start ist stationär. Ob er stabil ist, entscheiden diese Werte nicht.</translation>
    </message>
    <message>
        <source>The start is steady, and stable to first order: no push grows exponentially, and some die away.</source>
        <translation>Der Start ist stationär und in erster Ordnung stabil: Keine Störung wächst exponentiell, und manche klingen ab.</translation>
    </message>
    <message>
        <source>The start is steady, and stable to first order: no push grows exponentially.</source>
        <translation>Der Start ist stationär und in erster Ordnung stabil: Keine Störung wächst exponentiell.</translation>
    </message>
    <message>
        <source>the ball&apos;s centre</source>
        <translation>Mittelpunkt der Kugel</translation>
    </message>
    <message>
        <source>the run ends before t = %1</source>
        <translation>der Lauf endet vor t = %1</translation>
    </message>
    <message>
        <source>the mass and the length of %1 must be greater than 0</source>
        <translation>Masse und Länge von %1 müssen größer als 0 sein</translation>
    </message>
    <message>
        <source>the path of %1 has the same point twice in a row</source>
        <translation>der Weg von %1 hat zweimal hintereinander denselben Punkt</translation>
    </message>
    <message>
        <source>Place of %1 along %2</source>
        <translation>Ort von %1 in %2</translation>
    </message>
    <message>
        <source>Velocity of %1 along %2</source>
        <translation>Geschwindigkeit von %1 in %2</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>Geschwindigkeit von %1</translation>
    </message>
    <message>
        <source>Tension at corner %1</source>
        <translation>Zugkraft an Ecke %1</translation>
    </message>
    <message>
        <source>%1 (%2) cannot touch %3 (%4). Every shape meets a plane, a block or a wedge; balls, and disks in a plane model, also meet balls, rods, cylinders, tubes, bowls and funnels</source>
        <translation>%1 (%2) kann %3 (%4) nicht berühren. Jede Form trifft auf eine Ebene, einen Quader oder einen Keil; Kugeln, und in einem ebenen Modell Scheiben, auch auf Kugeln, Stäbe, Zylinder, Rohre, Schalen und Trichter</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Zum Einstieg</translation>
    </message>
    <message>
        <source>Five models, each looked at from every side.</source>
        <translation>Fünf Modelle, jedes von allen Seiten betrachtet.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Zwangskräfte</translation>
    </message>
    <message>
        <source>What strings, walls and hinges must do to keep a body on its way.</source>
        <translation>Was Fäden, Wände und Gelenke tun müssen, um einen Körper auf seiner Bahn zu halten.</translation>
    </message>
    <message>
        <source>Friction and rolling</source>
        <translation>Reiben und Rollen</translation>
    </message>
    <message>
        <source>When things stick, slide, tip or roll.</source>
        <translation>Wann etwas haftet, gleitet, kippt oder rollt.</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Schwingungen</translation>
    </message>
    <message>
        <source>Resonance, normal modes, and where they fail.</source>
        <translation>Resonanz, Eigenschwingungen und ihre Grenzen.</translation>
    </message>
    <message>
        <source>Central forces</source>
        <translation>Zentralkräfte</translation>
    </message>
    <message>
        <source>Orbits, and the angular momentum that shapes them.</source>
        <translation>Bahnen und der Drehimpuls, der sie formt.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>What an impact keeps, and what it passes on.</source>
        <translation>Was ein Stoß erhält und was er weitergibt.</translation>
    </message>
    <message>
        <source>One motion, as the room sees it and as a rider does.</source>
        <translation>Eine Bewegung, vom Raum aus und von Mitfahrenden gesehen.</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Starre Körper</translation>
    </message>
    <message>
        <source>Moments of inertia, torques and tops.</source>
        <translation>Trägheitsmomente, Drehmomente und Kreisel.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Simple laws whose motion cannot be foretold.</source>
        <translation>Einfache Gesetze, deren Bewegung sich nicht vorhersagen lässt.</translation>
    </message>
    <message>
        <source>Wonders</source>
        <translation>Kuriositäten</translation>
    </message>
    <message>
        <source>Toys that seem to break the rules, and do not.</source>
        <translation>Spielzeuge, die die Regeln nur scheinbar brechen.</translation>
    </message>
    <message>
        <source>%1 is no number with a unit that is known, such as 2.5 m/s^2</source>
        <translation>%1 ist keine Zahl mit einer bekannten Einheit, wie etwa 2,5 m/s^2</translation>
    </message>
    <message>
        <source>the exercise has locked %1</source>
        <translation>die Aufgabe hat %1 gesperrt</translation>
    </message>
    <message>
        <source>only an exercise that asks for a number or a sketch can hold the answer back</source>
        <translation>nur eine Aufgabe, die nach einer Zahl oder einer Skizze fragt, kann die Antwort zurückhalten</translation>
    </message>
    <message>
        <source>a sketch is a list of strokes, with up to %1 points [time, value] in all</source>
        <translation>eine Skizze ist eine Liste von Strichen mit insgesamt bis zu %1 Punkten [Zeit, Wert]</translation>
    </message>
    <message>
        <source>%1 is a lesson, which only the window and report take, and without set-up options</source>
        <translation>%1 ist eine Lektion; die nehmen nur das Fenster und report, und zwar ohne Einstellungen</translation>
    </message>
    <message>
        <source>Acceleration of %1 along %2</source>
        <translation>Beschleunigung von %1 in %2</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>--%1 does not go with --blank</source>
        <translation>--%1 passt nicht zu --blank</translation>
    </message>
    <message>
        <source>--%1 goes with one experiment, and not with a lesson</source>
        <translation>--%1 gehört zu einem einzelnen Experiment, nicht zu einer Lektion</translation>
    </message>
    <message>
        <source>--number answers an exercise, and this experiment asks for no number</source>
        <translation>--number beantwortet eine Aufgabe, und dieses Experiment fragt nach keiner Zahl</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>a tolerance is a share below 100%, such as 2%, or a positive number with its unit; not %1</source>
        <translation>eine Toleranz ist ein Anteil unter 100%, etwa 2%, oder eine positive Zahl mit Einheit; nicht %1</translation>
    </message>
    <message>
        <source>give the unit too, such as %1</source>
        <translation>geben Sie auch die Einheit an, etwa %1</translation>
    </message>
    <message>
        <source>this is a pure number, without %1</source>
        <translation>das ist eine reine Zahl, ohne %1</translation>
    </message>
    <message>
        <source>%1 is no unit for this; %2 would be one</source>
        <translation>%1 ist hierfür keine Einheit; %2 wäre eine</translation>
    </message>
    <message>
        <source>Agrees with the run, within %1</source>
        <translation>Stimmt bis auf %1 mit dem Lauf überein</translation>
    </message>
    <message>
        <source>The size agrees, but not the sign</source>
        <translation>Der Betrag stimmt, aber nicht das Vorzeichen</translation>
    </message>
    <message>
        <source>Too high: not within %1 of the run</source>
        <translation>Zu hoch: mehr als %1 neben dem Lauf</translation>
    </message>
    <message>
        <source>Too low: not within %1 of the run</source>
        <translation>Zu niedrig: mehr als %1 neben dem Lauf</translation>
    </message>
    <message>
        <source>a charge feels only a &apos;magnetic_field&apos;, and this file has none; write electric forces as a potential under [energy]</source>
        <translation>eine Ladung spürt nur ein &apos;magnetic_field&apos;, und diese Datei hat keines; schreiben Sie elektrische Kräfte als Potential unter [energy]</translation>
    </message>
    <message>
        <source>a plane, a tube, a bowl or a funnel is apparatus, and has no &apos;mass&apos;; a block can move</source>
        <translation>eine Ebene, ein Rohr, eine Schale oder ein Trichter gehört zum Aufbau und hat keine &apos;mass&apos;; ein Quader kann sich bewegen</translation>
    </message>
    <message>
        <source>type a number with its unit</source>
        <translation>geben Sie eine Zahl mit Einheit ein</translation>
    </message>
    <message>
        <source>the sketch is full; clear it first</source>
        <translation>die Skizze ist voll; löschen Sie sie zuerst</translation>
    </message>
    <message>
        <source>sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>&apos;after&apos; goes with each:, and not with final:</source>
        <translation>&apos;after&apos; gehört zu each:, nicht zu final:</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Given: %1</source>
        <translation>Angegeben: %1</translation>
    </message>
    <message>
        <source>The run has no such value, because %1</source>
        <translation>Der Lauf hat keinen solchen Wert: %1</translation>
    </message>
    <message>
        <source>The run gives %1</source>
        <translation>Der Lauf ergibt %1</translation>
    </message>
    <message>
        <source>Sketch: %1</source>
        <translation>Skizze: %1</translation>
    </message>
    <message>
        <source>What do you expect, and why?</source>
        <translation>Was erwarten Sie, und warum?</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Five models, from every side</source>
        <translation>Fünf Modelle von allen Seiten</translation>
    </message>
    <message>
        <source>Rough bounces can mimic rolling. When they keep a ball from falling is known only for some walls. See Chumley, Cook, Cox and Feres, J. Geom. Mech. 12 (2020).</source>
        <translation>Raue Stöße können das Rollen nachahmen. Wann sie eine Kugel am Fallen hindern, ist nur für manche Wände bekannt. Siehe Chumley, Cook, Cox und Feres, J. Geom. Mech. 12 (2020).</translation>
    </message>
    <message>
        <source>Constraints and their forces</source>
        <translation>Zwangsbedingungen und ihre Kräfte</translation>
    </message>
    <message>
        <source>pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation>Eine schwere Rolle</translation>
    </message>
    <message>
        <source>The pulley has mass. Is the tension the same on both sides?</source>
        <translation>Die Rolle hat Masse. Ist die Seilkraft auf beiden Seiten gleich?</translation>
    </message>
    <message>
        <source>No: their difference is what spins the pulley up. It acts like an extra mass M/2, so a = (m₂ − m₁)g/(m₁ + m₂ + M/2).</source>
        <translation>Nein: Erst ihr Unterschied bringt die Rolle in Drehung. Sie wirkt wie eine Zusatzmasse M/2, also ist a = (m₂ − m₁)g/(m₁ + m₂ + M/2).</translation>
    </message>
    <message>
        <source>Upward acceleration of the left mass</source>
        <translation>Beschleunigung der linken Masse nach oben</translation>
    </message>
    <message>
        <source>Spin of the pulley</source>
        <translation>Drehrate der Rolle</translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation>Masse der Rolle</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Double Atwood machine</source>
        <translation>Doppelte Fallmaschine</translation>
    </message>
    <message>
        <source>There are 3 kg on each side of the upper pulley. Do they balance?</source>
        <translation>Auf jeder Seite der oberen Rolle hängen 3 kg. Halten sie sich die Waage?</translation>
    </message>
    <message>
        <source>No: the two on the right accelerate, so their pulley pulls like a mass of only 4m₂m₃/(m₂ + m₃). The left one sinks at g/17.</source>
        <translation>Nein: Die beiden rechts beschleunigen, daher zieht ihre Rolle nur wie eine Masse 4m₂m₃/(m₂ + m₃). Die linke sinkt mit g/17.</translation>
    </message>
    <message>
        <source>Tension of the upper string</source>
        <translation>Kraft im oberen Faden</translation>
    </message>
    <message>
        <source>Upward velocity</source>
        <translation>Geschwindigkeit nach oben</translation>
    </message>
    <message>
        <source>Middle mass</source>
        <translation>Mittlere Masse</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>lose Rolle</translation>
    </message>
    <message>
        <source>guide</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>A block on a movable wedge</source>
        <translation>Klotz auf beweglichem Keil</translation>
    </message>
    <message>
        <source>The wedge can slide. Does the block press on it as hard as on a fixed one?</source>
        <translation>Der Keil kann gleiten. Drückt der Klotz so stark auf ihn wie auf einen festen?</translation>
    </message>
    <message>
        <source>No: the wedge gives way, so N = Mmg cos α/(M + m sin²α). The momenta along the floor cancel at every moment.</source>
        <translation>Nein: Der Keil weicht aus, also ist N = Mmg cos α/(M + m sin²α). Die Impulse längs des Bodens heben sich jederzeit auf.</translation>
    </message>
    <message>
        <source>Normal force on the block</source>
        <translation>Normalkraft auf den Klotz</translation>
    </message>
    <message>
        <source>Momentum along the floor</source>
        <translation>Impuls längs des Bodens</translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation>Masse des Keils</translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation>Masse des Klotzes</translation>
    </message>
    <message>
        <source>Momentum of the block</source>
        <translation>Impuls des Klotzes</translation>
    </message>
    <message>
        <source>Momentum of the wedge</source>
        <translation>Impuls des Keils</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Galileo&apos;s peg</source>
        <translation>Galileis Hemmungspendel</translation>
    </message>
    <message>
        <source>The string catches on a peg. How high does the bob rise on the other side?</source>
        <translation>Der Faden bleibt an einem Stift hängen. Wie hoch steigt die Kugel auf der anderen Seite?</translation>
    </message>
    <message>
        <source>To the height that it came from. The tension jumps as the circle tightens, but it is at right angles to the motion and does no work.</source>
        <translation>Bis zur Ausgangshöhe. Die Fadenkraft springt, wenn der Kreis enger wird, steht aber senkrecht zur Bewegung und verrichtet keine Arbeit.</translation>
    </message>
    <message>
        <source>Largest tension</source>
        <translation>Größte Fadenkraft</translation>
    </message>
    <message>
        <source>Depth of the peg</source>
        <translation>Tiefe des Stifts</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>The car starts as high as the top of the loop. Does it get round?</source>
        <translation>Der Wagen startet so hoch wie der Scheitel des Loopings. Kommt er herum?</translation>
    </message>
    <message>
        <source>No: it would have no speed left at the top, and leaves the track at the height 5R/3. It has to start from 2.5R.</source>
        <translation>Nein: Oben hätte er keine Geschwindigkeit mehr, und er verlässt die Bahn in der Höhe 5R/3. Er muss bei 2,5R starten.</translation>
    </message>
    <message>
        <source>If not: at what height does it leave?</source>
        <translation>Falls nicht: In welcher Höhe hebt er ab?</translation>
    </message>
    <message>
        <source>Radius of the loop</source>
        <translation>Radius des Loopings</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>A sliding ladder</source>
        <translation>Eine rutschende Leiter</translation>
    </message>
    <message>
        <source>Floor and wall are smooth. Does the ladder touch the wall all the way down?</source>
        <translation>Boden und Wand sind glatt. Berührt die Leiter die Wand bis ganz unten?</translation>
    </message>
    <message>
        <source>No: the wall can only push. Once the top is down to two thirds of its first height, the wall would have to pull, and the ladder leaves it.</source>
        <translation>Nein: Die Wand kann nur drücken. Ist das obere Ende auf zwei Drittel seiner Anfangshöhe gesunken, müsste sie ziehen, und die Leiter löst sich.</translation>
    </message>
    <message>
        <source>If not: how high is its top as it leaves?</source>
        <translation>Falls nicht: Wie hoch ist dann ihr oberes Ende?</translation>
    </message>
    <message>
        <source>Velocity away from the wall</source>
        <translation>Geschwindigkeit von der Wand weg</translation>
    </message>
    <message>
        <source>Friction of the floor</source>
        <translation>Reibung am Boden</translation>
    </message>
    <message>
        <source>Height of the top</source>
        <translation>Höhe des oberen Endes</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>top</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>A chain slides off a table</source>
        <translation>Eine Kette gleitet vom Tisch</translation>
    </message>
    <message>
        <source>The overhang pulls the rest along. Is the acceleration constant?</source>
        <translation>Der Überhang zieht den Rest mit. Ist die Beschleunigung konstant?</translation>
    </message>
    <message>
        <source>No: it is gs/L, and grows with the overhang s. So s = s₀ cosh(t√(g/L)), until the last link leaves the table.</source>
        <translation>Nein: Sie ist gs/L und wächst mit dem Überhang s. Also ist s = s₀ cosh(t√(g/L)), bis das letzte Glied den Tisch verlässt.</translation>
    </message>
    <message>
        <source>Speed as it leaves the table</source>
        <translation>Geschwindigkeit beim Verlassen des Tischs</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Überhang</translation>
    </message>
    <message>
        <source>Tension at the edge</source>
        <translation>Zugkraft an der Kante</translation>
    </message>
    <message>
        <source>Nothing rubs, and a smooth guide leads the chain round the edge. Without one, it would fly clear once half of it hangs.</source>
        <translation>Nichts reibt, und eine glatte Führung lenkt die Kette um die Kante. Ohne sie höbe die Kette ab, sobald die Hälfte hängt.</translation>
    </message>
    <message>
        <source>First overhang</source>
        <translation>Überhang am Start</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Slider-crank</source>
        <translation>Schubkurbel</translation>
    </message>
    <message>
        <source>The crank turns steadily. Is the piston pulled back equally hard at both ends of its stroke?</source>
        <translation>Die Kurbel dreht sich gleichmäßig. Wird der Kolben an beiden Totpunkten gleich stark zurückgeholt?</translation>
    </message>
    <message>
        <source>No: its acceleration is rω²(1 + r/l) at the far end, and rω²(1 − r/l) at the near one. Only an endless rod would give a sine.</source>
        <translation>Nein: Seine Beschleunigung ist rω²(1 + r/l) am fernen und rω²(1 − r/l) am nahen Totpunkt. Nur ein endloses Pleuel gäbe einen Sinus.</translation>
    </message>
    <message>
        <source>Acceleration at the far end, along x</source>
        <translation>Beschleunigung am fernen Totpunkt, in x</translation>
    </message>
    <message>
        <source>Acceleration of the piston</source>
        <translation>Beschleunigung des Kolbens</translation>
    </message>
    <message>
        <source>Power of the motor</source>
        <translation>Leistung des Motors</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>Rate of the crank</source>
        <translation>Drehrate der Kurbel</translation>
    </message>
    <message>
        <source>Mass of the piston</source>
        <translation>Masse des Kolbens</translation>
    </message>
    <message>
        <source>crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Up a rough slope and back</source>
        <translation>Einen rauen Hang hinauf und zurück</translation>
    </message>
    <message>
        <source>The block is pushed up the slope. Does it take longer to go up, or to come back?</source>
        <translation>Der Klotz wird den Hang hinaufgestoßen. Dauert der Hinweg länger oder der Rückweg?</translation>
    </message>
    <message>
        <source>To come back. Friction turns round at the top: it slows at g(sin α + μ cos α), and returns at only g(sin α − μ cos α).</source>
        <translation>Der Rückweg. Oben kehrt die Reibung um: Er bremst mit g(sin α + μ cos α) und kommt mit nur g(sin α − μ cos α) zurück.</translation>
    </message>
    <message>
        <source>Way up the slope</source>
        <translation>Weg hangaufwärts</translation>
    </message>
    <message>
        <source>Velocity up the slope</source>
        <translation>Geschwindigkeit hangaufwärts</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Sliding or tipping</source>
        <translation>Rutschen oder Kippen</translation>
    </message>
    <message>
        <source>The board is tilted slowly. Does the crate slide first, or tip over?</source>
        <translation>Das Brett wird langsam geneigt. Rutscht die Kiste zuerst, oder kippt sie?</translation>
    </message>
    <message>
        <source>It tips: the normal force reaches its lower edge at tan α = b/h, before friction gives out at tan α = μ. A flatter crate would slide.</source>
        <translation>Sie kippt: Die Normalkraft erreicht ihre untere Kante bei tan α = b/h, bevor die Reibung bei tan α = μ versagt. Eine flachere Kiste würde rutschen.</translation>
    </message>
    <message>
        <source>Tilt at which it starts to move</source>
        <translation>Neigung, bei der sie sich zu bewegen beginnt</translation>
    </message>
    <message>
        <source>Forces of the board</source>
        <translation>Kräfte des Bretts</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Rate of tilting</source>
        <translation>Neigerate</translation>
    </message>
    <message>
        <source>Tilt of the board</source>
        <translation>Neigung des Bretts</translation>
    </message>
    <message>
        <source>Tilt of the crate</source>
        <translation>Neigung der Kiste</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>base</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>tipped</source>
        <translation>gekippt</translation>
    </message>
    <message>
        <source>slid</source>
        <translation>gerutscht</translation>
    </message>
    <message>
        <source>A race of shapes</source>
        <translation>Ein Wettrollen</translation>
    </message>
    <message>
        <source>A hoop, a disk and a ball roll down side by side. Which one wins?</source>
        <translation>Ein Reifen, eine Scheibe und eine Kugel rollen nebeneinander hinab. Wer gewinnt?</translation>
    </message>
    <message>
        <source>The ball, then the disk, then the hoop, whatever their masses and radii. With I = kmR², the acceleration is g sin α/(1 + k).</source>
        <translation>Die Kugel, dann die Scheibe, dann der Reifen, bei allen Massen und Radien. Mit I = kmR² ist die Beschleunigung g sin α/(1 + k).</translation>
    </message>
    <message>
        <source>Speed of the ball against the hoop&apos;s</source>
        <translation>Geschwindigkeit der Kugel durch die des Reifens</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Geschwindigkeit in x</translation>
    </message>
    <message>
        <source>hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>The yo-yo falls. Does the string carry much of its weight?</source>
        <translation>Das Jo-Jo fällt. Trägt die Schnur viel von seinem Gewicht?</translation>
    </message>
    <message>
        <source>Most of it. The thin axle makes it spin fast, so nearly all the energy goes into turning: a = g/(1 + R²/2r²).</source>
        <translation>Das meiste. Auf der dünnen Achse dreht es sich schnell, und fast alle Energie geht in die Drehung: a = g/(1 + R²/2r²).</translation>
    </message>
    <message>
        <source>Radius of the axle</source>
        <translation>Radius der Achse</translation>
    </message>
    <message>
        <source>Energy of falling</source>
        <translation>Energie des Fallens</translation>
    </message>
    <message>
        <source>Energy of turning</source>
        <translation>Energie der Drehung</translation>
    </message>
    <message>
        <source>yoyo</source>
        <translation>Jo-Jo</translation>
    </message>
    <message>
        <source>Pulling a spool</source>
        <translation>Die folgsame Garnrolle</translation>
    </message>
    <message>
        <source>The thread comes off the underside. Does the spool roll away from the hand, or towards it?</source>
        <translation>Der Faden läuft unten ab. Rollt die Spule von der Hand weg oder auf sie zu?</translation>
    </message>
    <message>
        <source>Towards it, and winds the thread up. Only the torque about the contact point counts, and that changes sign at cos θ = r/R.</source>
        <translation>Auf sie zu, und wickelt den Faden auf. Nur das Drehmoment um den Berührpunkt zählt, und das wechselt bei cos θ = r/R sein Vorzeichen.</translation>
    </message>
    <message>
        <source>First acceleration, towards the hand</source>
        <translation>Anfangsbeschleunigung, zur Hand hin</translation>
    </message>
    <message>
        <source>Velocity of the spool</source>
        <translation>Geschwindigkeit der Spule</translation>
    </message>
    <message>
        <source>Angle of the thread</source>
        <translation>Winkel des Fadens</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Innenradius</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>spool</source>
        <translation>Spule</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>A billiard ball swerves</source>
        <translation>Ein Bogenstoß beim Billard</translation>
    </message>
    <message>
        <source>The spinning ball curves. On a rougher cloth, would it end up going another way?</source>
        <translation>Die rotierende Kugel läuft einen Bogen. Liefe sie auf rauerem Tuch am Ende in eine andere Richtung?</translation>
    </message>
    <message>
        <source>No, only sooner. Friction has no torque about the contact point, so the ball rolls off with 5/7 of v₀ and 2/7 of its spin&apos;s Rω₀.</source>
        <translation>Nein, nur früher. Die Reibung hat um den Berührpunkt kein Drehmoment, also rollt die Kugel mit 5/7 von v₀ und 2/7 von Rω₀ davon.</translation>
    </message>
    <message>
        <source>Forward speed once it rolls</source>
        <translation>Geschwindigkeit nach vorn, sobald sie rollt</translation>
    </message>
    <message>
        <source>Spin about its way</source>
        <translation>Drall um die Bahn</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>Rolling off a cylinder</source>
        <translation>Von einem Zylinder rollen</translation>
    </message>
    <message>
        <source>The cylinder is very rough. Does the ball roll without slipping until it leaves?</source>
        <translation>Der Zylinder ist sehr rau. Rollt die Kugel ohne Schlupf, bis sie abhebt?</translation>
    </message>
    <message>
        <source>No: the normal force fades while rolling needs ever more friction, so it always slips first. With endless friction it would leave at cos θ = 10/17.</source>
        <translation>Nein: Die Normalkraft schwindet, während das Rollen immer mehr Reibung braucht, also rutscht sie stets vorher. Mit endloser Reibung höbe sie bei cos θ = 10/17 ab.</translation>
    </message>
    <message>
        <source>If not: at what angle does it slip?</source>
        <translation>Falls nicht: Bei welchem Winkel rutscht sie?</translation>
    </message>
    <message>
        <source>Forces of the cylinder</source>
        <translation>Kräfte des Zylinders</translation>
    </message>
    <message>
        <source>Radius of the ball</source>
        <translation>Radius der Kugel</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>Walze</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>A force of fixed size shakes the block. At which rate does it swing furthest?</source>
        <translation>Eine Kraft fester Stärke rüttelt am Klotz. Bei welcher Frequenz schwingt er am weitesten?</translation>
    </message>
    <message>
        <source>Just below its own rate √(k/m). There the force is in step with the velocity, and only damping limits the amplitude, to about F/(bΩ).</source>
        <translation>Knapp unter seiner Eigenfrequenz √(k/m). Dort ist die Kraft im Takt mit der Geschwindigkeit, und nur die Dämpfung begrenzt die Amplitude, auf etwa F/(bΩ).</translation>
    </message>
    <message>
        <source>Amplitude in the end</source>
        <translation>Amplitude am Ende</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Rate of the force</source>
        <translation>Erregerfrequenz</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Gekoppelte Pendel</translation>
    </message>
    <message>
        <source>Only the left pendulum is let go. Does it keep its swing?</source>
        <translation>Nur das linke Pendel wird losgelassen. Behält es seinen Schwung?</translation>
    </message>
    <message>
        <source>No: it hands all of it to the right one, and gets it back. Both normal modes are excited and keep their energy, but drift out of step.</source>
        <translation>Nein: Es gibt ihn ganz an das rechte ab und bekommt ihn zurück. Beide Eigenschwingungen sind angeregt und behalten ihre Energie, geraten aber aus dem Takt.</translation>
    </message>
    <message>
        <source>Left angle</source>
        <translation>Winkel links</translation>
    </message>
    <message>
        <source>Right angle</source>
        <translation>Winkel rechts</translation>
    </message>
    <message>
        <source>A carbon dioxide molecule</source>
        <translation>Ein Kohlendioxidmolekül</translation>
    </message>
    <message>
        <source>One bond is stretched and let go. How many frequencies are in the motion?</source>
        <translation>Eine Bindung wird gedehnt und losgelassen. Wie viele Frequenzen stecken in der Bewegung?</translation>
    </message>
    <message>
        <source>Two: the oxygen atoms swing against each other at √(k/m), and together against the carbon at √(k/m + 2k/M). The third mode is a free drift.</source>
        <translation>Zwei: Die Sauerstoffatome schwingen mit √(k/m) gegeneinander und mit √(k/m + 2k/M) gemeinsam gegen den Kohlenstoff. Die dritte Mode ist eine freie Drift.</translation>
    </message>
    <message>
        <source>Period of the symmetric stretch</source>
        <translation>Periode der symmetrischen Streckschwingung</translation>
    </message>
    <message>
        <source>Classical atoms on a line, with bonds that obey Hooke&apos;s law.</source>
        <translation>Klassische Atome auf einer Geraden, mit Bindungen nach dem Hookeschen Gesetz.</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>Sauerstoff</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>Kohlenstoff</translation>
    </message>
    <message>
        <source>First stretch</source>
        <translation>Dehnung am Start</translation>
    </message>
    <message>
        <source>Bond length</source>
        <translation>Bindungslänge</translation>
    </message>
    <message>
        <source>Left oxygen</source>
        <translation>Linker Sauerstoff</translation>
    </message>
    <message>
        <source>Right oxygen</source>
        <translation>Rechter Sauerstoff</translation>
    </message>
    <message>
        <source>Symmetric stretch</source>
        <translation>Symmetrische Streckung</translation>
    </message>
    <message>
        <source>Antisymmetric stretch</source>
        <translation>Antisymmetrische Streckung</translation>
    </message>
    <message>
        <source>Spring pendulum</source>
        <translation>Elastisches Pendel</translation>
    </message>
    <message>
        <source>The bob bounces almost straight up and down. Does it stay that way?</source>
        <translation>Die Kugel federt fast genau senkrecht auf und ab. Bleibt das so?</translation>
    </message>
    <message>
        <source>No: it bounces twice in each swing, which pumps the swing as a child does. The energy goes over and comes back; with a much softer or stiffer spring it would not.</source>
        <translation>Nein: Sie federt zweimal je Pendelschwingung und schaukelt diese auf wie ein Kind. Die Energie geht hinüber und kommt zurück; bei viel weicherer oder steiferer Feder nicht.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>First offset</source>
        <translation>Versatz am Start</translation>
    </message>
    <message>
        <source>Kapitza&apos;s pendulum</source>
        <translation>Kapitza-Pendel</translation>
    </message>
    <message>
        <source>The pendulum stands upside down, and its pivot is shaken up and down. Does it fall?</source>
        <translation>Das Pendel steht auf dem Kopf, und sein Lager wird auf und ab gerüttelt. Fällt es um?</translation>
    </message>
    <message>
        <source>No: on average, the shaking pulls it into line with the shake. That beats gravity once aΩ &gt; √(2gl), and it swings slowly about the top.</source>
        <translation>Nein: Im Mittel zieht das Rütteln es in seine Richtung. Ab aΩ &gt; √(2gl) siegt das über die Schwere, und es schwingt langsam um die obere Lage.</translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation>Kraft der Stange</translation>
    </message>
    <message>
        <source>Rate of shaking</source>
        <translation>Rüttelfrequenz</translation>
    </message>
    <message>
        <source>Kepler&apos;s orbit</source>
        <translation>Keplerbahn</translation>
    </message>
    <message>
        <source>The planet starts too fast for a circle. Does it escape?</source>
        <translation>Der Planet startet zu schnell für einen Kreis. Entkommt er?</translation>
    </message>
    <message>
        <source>No: below √2 times the circle&apos;s speed its energy is negative, and it runs round an ellipse. It slows far out, so that its radius sweeps equal areas.</source>
        <translation>Nein: Unter dem √2-Fachen der Kreisgeschwindigkeit ist seine Energie negativ, und er läuft auf einer Ellipse. Weit draußen wird er langsamer, sodass sein Fahrstrahl gleiche Flächen überstreicht.</translation>
    </message>
    <message>
        <source>Greatest distance</source>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>A double star</source>
        <translation>Ein Doppelstern</translation>
    </message>
    <message>
        <source>One star is three times as heavy as the other. Does it stand still?</source>
        <translation>Ein Stern ist dreimal so schwer wie der andere. Steht er still?</translation>
    </message>
    <message>
        <source>No: both run round their centre of mass, on ellipses in the inverse ratio of their masses. Each pulls the other equally hard.</source>
        <translation>Nein: Beide umlaufen ihren Schwerpunkt, auf Ellipsen im umgekehrten Verhältnis ihrer Massen. Jeder zieht den anderen gleich stark an.</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Abstand vom Schwerpunkt</translation>
    </message>
    <message>
        <source>Mass of A</source>
        <translation>Masse von A</translation>
    </message>
    <message>
        <source>Mass of B</source>
        <translation>Masse von B</translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation>Relativgeschw.</translation>
    </message>
    <message>
        <source>Start distance</source>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>Distance of A</source>
        <translation>Abstand von A</translation>
    </message>
    <message>
        <source>Distance of B</source>
        <translation>Abstand von B</translation>
    </message>
    <message>
        <source>Rutherford scattering</source>
        <translation>Rutherford-Streuung</translation>
    </message>
    <message>
        <source>Alpha particles are aimed just past a gold nucleus. Can one be thrown back?</source>
        <translation>Alphateilchen zielen knapp an einem Goldkern vorbei. Kann eines zurückgeworfen werden?</translation>
    </message>
    <message>
        <source>Yes, if it is aimed closely enough: from afar, tan(θ/2) = k/(mv²b). It leaves with all its speed, as the force has a potential.</source>
        <translation>Ja, wenn es nah genug zielt: Aus der Ferne gilt tan(θ/2) = k/(mv²b). Es behält sein ganzes Tempo, da die Kraft ein Potential hat.</translation>
    </message>
    <message>
        <source>Closest approach of the first</source>
        <translation>Kleinster Abstand des ersten</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Ablenkung</translation>
    </message>
    <message>
        <source>The nucleus stands still, and its electrons are far away. The three particles do not feel one another.</source>
        <translation>Der Kern steht still, und seine Elektronen sind weit weg. Die drei Teilchen spüren einander nicht.</translation>
    </message>
    <message>
        <source>Offset of the aim</source>
        <translation>Stoßparameter</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Abstoßung</translation>
    </message>
    <message>
        <source>First particle</source>
        <translation>Erstes Teilchen</translation>
    </message>
    <message>
        <source>Second particle</source>
        <translation>Zweites Teilchen</translation>
    </message>
    <message>
        <source>Third particle</source>
        <translation>Drittes Teilchen</translation>
    </message>
    <message>
        <source>Distance of the first</source>
        <translation>Abstand des ersten</translation>
    </message>
    <message>
        <source>nucleus</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>A particle in a cone</source>
        <translation>Ein Teilchen im Kegel</translation>
    </message>
    <message>
        <source>The particle is too slow to circle at its height. Does it spiral down into the tip?</source>
        <translation>Das Teilchen ist zu langsam, um in seiner Höhe zu kreisen. Schraubt es sich bis in die Spitze?</translation>
    </message>
    <message>
        <source>No: its angular momentum stays, so it speeds up as it sinks, and climbs again. It keeps between two heights.</source>
        <translation>Nein: Sein Drehimpuls bleibt, also wird es beim Sinken schneller und steigt wieder. Es bleibt zwischen zwei Höhen.</translation>
    </message>
    <message>
        <source>Least height</source>
        <translation>Kleinste Höhe</translation>
    </message>
    <message>
        <source>Half angle</source>
        <translation>Halber Winkel</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Charges in a magnetic field</source>
        <translation>Ladungen im Magnetfeld</translation>
    </message>
    <message>
        <source>Two protons start together, one twice as fast. Which is back first?</source>
        <translation>Zwei Protonen starten zusammen, eines doppelt so schnell. Welches ist zuerst zurück?</translation>
    </message>
    <message>
        <source>They arrive together. Twice the speed gives twice the radius, so the period 2πm/(qB) is the same. The force does no work.</source>
        <translation>Sie kommen zugleich an. Doppeltes Tempo gibt doppelten Radius, also ist die Periode 2πm/(qB) dieselbe. Die Kraft verrichtet keine Arbeit.</translation>
    </message>
    <message>
        <source>Period of the fast one</source>
        <translation>Periode des schnellen</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Magnetfeld</translation>
    </message>
    <message>
        <source>Lower speed</source>
        <translation>Kleineres Tempo</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Kugelstoßpendel</translation>
    </message>
    <message>
        <source>Two balls swing in. Could one fly out at twice their speed?</source>
        <translation>Zwei Kugeln schwingen heran. Könnte eine mit doppeltem Tempo wegfliegen?</translation>
    </message>
    <message>
        <source>No: that would keep the momentum, but double the energy. Each impact swaps two velocities, so two balls leave.</source>
        <translation>Nein: Das erhielte den Impuls, verdoppelte aber die Energie. Jeder Stoß tauscht zwei Geschwindigkeiten, also fliegen zwei Kugeln weg.</translation>
    </message>
    <message>
        <source>The impact runs through the row one pair at a time, as if there were tiny gaps.</source>
        <translation>Der Stoß läuft Paar für Paar durch die Reihe, als gäbe es winzige Lücken.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Two pucks</source>
        <translation>Zwei Pucks</translation>
    </message>
    <message>
        <source>A puck glances off its twin, which lies still. At what angle do they part?</source>
        <translation>Ein Puck streift seinen ruhenden Zwilling. Unter welchem Winkel laufen sie auseinander?</translation>
    </message>
    <message>
        <source>At right angles, as momentum and energy both stay. Seen from their centre of mass, they only turn away from each other, and keep their speeds.</source>
        <translation>Im rechten Winkel, da Impuls und Energie bleiben. Vom Schwerpunkt aus gesehen ändern sie nur ihre Richtung und behalten ihr Tempo.</translation>
    </message>
    <message>
        <source>Angle between their paths</source>
        <translation>Winkel zwischen ihren Bahnen</translation>
    </message>
    <message>
        <source>rims</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Two balls dropped together</source>
        <translation>Zwei Bälle fallen zusammen</translation>
    </message>
    <message>
        <source>A light ball falls just above a heavy one. Can it bounce higher than it started?</source>
        <translation>Ein leichter Ball fällt dicht über einem schweren. Kann er höher springen, als er gestartet ist?</translation>
    </message>
    <message>
        <source>Much higher: it meets the heavy ball coming up, and leaves at up to three times its speed. That gives up to nine times the height.</source>
        <translation>Viel höher: Er trifft den schweren Ball auf dessen Rückweg und fliegt bis zu dreimal so schnell davon. Das gibt bis zur neunfachen Höhe.</translation>
    </message>
    <message>
        <source>Speed of the light ball after the bounce</source>
        <translation>Geschwindigkeit des leichten Balls nach dem Stoß</translation>
    </message>
    <message>
        <source>Light mass</source>
        <translation>Leichte Masse</translation>
    </message>
    <message>
        <source>Heavy mass</source>
        <translation>Schwere Masse</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>light</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>A bat&apos;s sweet spot</source>
        <translation>Der Stoßmittelpunkt eines Schlägers</translation>
    </message>
    <message>
        <source>A ball strikes a bat that lies on ice. Where must it hit, so that the handle is not jerked?</source>
        <translation>Ein Ball trifft einen Schläger, der auf Eis liegt. Wo muss er treffen, damit der Griff keinen Ruck bekommt?</translation>
    </message>
    <message>
        <source>Two thirds of the way along, at the centre of percussion. There the turning takes the handle back just as fast as the whole bat moves on.</source>
        <translation>Bei zwei Dritteln der Länge, im Stoßmittelpunkt. Dort führt die Drehung den Griff gerade so schnell zurück, wie der ganze Schläger vorankommt.</translation>
    </message>
    <message>
        <source>Velocity of the handle after the hit</source>
        <translation>Geschwindigkeit des Griffs nach dem Stoß</translation>
    </message>
    <message>
        <source>The bat is an even rod.</source>
        <translation>Der Schläger ist ein gleichmäßiger Stab.</translation>
    </message>
    <message>
        <source>Place of the hit</source>
        <translation>Ort des Treffers</translation>
    </message>
    <message>
        <source>Speed of the ball</source>
        <translation>Tempo des Balls</translation>
    </message>
    <message>
        <source>Mass of the bat</source>
        <translation>Masse des Schlägers</translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation>Masse des Balls</translation>
    </message>
    <message>
        <source>Velocity of the handle</source>
        <translation>Geschwindigkeit des Griffs</translation>
    </message>
    <message>
        <source>bat</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>handle</source>
        <translation>Griff</translation>
    </message>
    <message>
        <source>The ball is thrown in between the floor and a table top. Does it keep going?</source>
        <translation>Der Ball wird zwischen Boden und Tischplatte geworfen. Läuft er immer weiter?</translation>
    </message>
    <message>
        <source>A pendulum in a car</source>
        <translation>Ein Pendel im Wagen</translation>
    </message>
    <message>
        <source>The car speeds up steadily. At what angle does the bob come to hang?</source>
        <translation>Der Wagen beschleunigt gleichmäßig. Unter welchem Winkel hängt die Kugel schließlich?</translation>
    </message>
    <message>
        <source>Backwards, at tan θ = a/g. From the road, the string has to pull the bob along. In the car, gravity seems tilted by the term −a.</source>
        <translation>Nach hinten, mit tan θ = a/g. Von der Straße aus muss der Faden die Kugel mitziehen. Im Wagen scheint die Schwere um den Term −a geneigt.</translation>
    </message>
    <message>
        <source>Angle in the end</source>
        <translation>Winkel am Ende</translation>
    </message>
    <message>
        <source>Backward angle</source>
        <translation>Winkel nach hinten</translation>
    </message>
    <message>
        <source>the road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>the car</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Largest angle</source>
        <translation>Größter Winkel</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>Sphäre</translation>
    </message>
    <message>
        <source>A throw on a merry-go-round</source>
        <translation>Ein Wurf auf dem Karussell</translation>
    </message>
    <message>
        <source>A slides a puck straight at B, across the turning platform. Does it get there?</source>
        <translation>A schiebt einen Puck genau auf B zu, quer über die drehende Scheibe. Kommt er an?</translation>
    </message>
    <message>
        <source>No. Seen from the room it goes straight, with A&apos;s own sideways speed, while B moves on. The riders see the Coriolis term bend it to the right.</source>
        <translation>Nein. Vom Raum aus läuft er geradeaus, mit der Seitengeschwindigkeit von A, während B weiterfährt. Die Mitfahrenden sehen den Coriolis-Term ihn nach rechts lenken.</translation>
    </message>
    <message>
        <source>Time until it reaches the rim</source>
        <translation>Zeit, bis er den Rand erreicht</translation>
    </message>
    <message>
        <source>Path on the platform</source>
        <translation>Bahn auf der Scheibe</translation>
    </message>
    <message>
        <source>Inertial terms along y</source>
        <translation>Trägheitsterme in y</translation>
    </message>
    <message>
        <source>Speed of the throw</source>
        <translation>Tempo des Wurfs</translation>
    </message>
    <message>
        <source>puck</source>
        <translation>Puck</translation>
    </message>
    <message>
        <source>the platform</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>A ball on a turntable</source>
        <translation>Eine Kugel auf dem Drehteller</translation>
    </message>
    <message>
        <source>The ball rolls on a spinning table. Is it flung off?</source>
        <translation>Die Kugel rollt auf einem Drehteller. Wird sie hinausgeschleudert?</translation>
    </message>
    <message>
        <source>No: seen from the room it runs round a circle, twice for every seven turns of the table. Friction acts like a magnetic force.</source>
        <translation>Nein: Vom Raum aus läuft sie im Kreis, zweimal je sieben Umdrehungen des Tellers. Die Reibung wirkt wie eine magnetische Kraft.</translation>
    </message>
    <message>
        <source>Time for one circle</source>
        <translation>Zeit für einen Kreis</translation>
    </message>
    <message>
        <source>Rate of the table</source>
        <translation>Drehrate des Tellers</translation>
    </message>
    <message>
        <source>Start place</source>
        <translation>Startort</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Physical pendulum</source>
        <translation>Physikalisches Pendel</translation>
    </message>
    <message>
        <source>The pivot is moved from the rod&apos;s end towards its middle. Does the swing get ever quicker?</source>
        <translation>Das Lager wandert vom Ende des Stabs zur Mitte. Schwingt er dabei immer schneller?</translation>
    </message>
    <message>
        <source>Only at first. The period 2π√((L²/12 + d²)/(gd)) is least at d = L/√12, and near the middle gravity has hardly any lever left.</source>
        <translation>Nur anfangs. Die Periode 2π√((L²/12 + d²)/(gd)) ist bei d = L/√12 am kleinsten, und nahe der Mitte hat die Schwere kaum noch einen Hebel.</translation>
    </message>
    <message>
        <source>Pivot to middle</source>
        <translation>Lager bis Mitte</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>A falling chimney</source>
        <translation>Ein fallender Schornstein</translation>
    </message>
    <message>
        <source>A felled chimney often breaks in mid-air. At what height is it bent hardest?</source>
        <translation>Ein gesprengter Schornstein bricht oft noch im Fallen. In welcher Höhe wird er am stärksten gebogen?</translation>
    </message>
    <message>
        <source>A third of the way up. Turning as a whole, its top must accelerate faster than gravity alone would take it, and the rest has to drag it round.</source>
        <translation>Bei einem Drittel der Höhe. Dreht er sich als Ganzes, muss seine Spitze stärker beschleunigen, als die Schwere allein es könnte, und der Rest muss sie mitreißen.</translation>
    </message>
    <message>
        <source>Largest bending moment</source>
        <translation>Größtes Biegemoment</translation>
    </message>
    <message>
        <source>An even, thin rod on a hinge. It is cut in two and welded together again, to see what the cut must carry.</source>
        <translation>Ein gleichmäßiger, dünner Stab an einem Gelenk. Er ist zerschnitten und wieder verschweißt, um zu sehen, was der Schnitt tragen muss.</translation>
    </message>
    <message>
        <source>Height of the cut</source>
        <translation>Höhe des Schnitts</translation>
    </message>
    <message>
        <source>Bending moment</source>
        <translation>Biegemoment</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>The tennis racket theorem</source>
        <translation>Der Tennisschlägereffekt</translation>
    </message>
    <message>
        <source>A book spins about its middle axis, with a tiny wobble. Does the wobble stay tiny?</source>
        <translation>Ein Buch dreht sich um seine mittlere Achse und taumelt dabei ein wenig. Bleibt das Taumeln klein?</translation>
    </message>
    <message>
        <source>No: it grows until the book flips over, again and again, while L stays fixed. Only spins about the axes of least and greatest inertia are stable.</source>
        <translation>Nein: Es wächst, bis das Buch umschlägt, wieder und wieder, während L fest bleibt. Stabil sind nur Drehungen um die Achsen kleinster und größter Trägheit.</translation>
    </message>
    <message>
        <source>Spin in its own axes</source>
        <translation>Drehrate in eigenen Achsen</translation>
    </message>
    <message>
        <source>Spin about axis 1</source>
        <translation>Drehung um Achse 1</translation>
    </message>
    <message>
        <source>Spin about axis 2</source>
        <translation>Drehung um Achse 2</translation>
    </message>
    <message>
        <source>Spin about axis 3</source>
        <translation>Drehung um Achse 3</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>A gyroscope</source>
        <translation>Ein Gyroskop</translation>
    </message>
    <message>
        <source>The wheel is held at one end of its axle, and goes round. Does a faster spin make it go round faster?</source>
        <translation>Das Rad ist an einem Ende seiner Achse gelagert und läuft herum. Läuft es schneller herum, wenn es schneller rotiert?</translation>
    </message>
    <message>
        <source>No, slower. The weight&apos;s torque mgl is at right angles to L and only turns it, at Ω = mgl/(Iω). The more L there is, the less it turns.</source>
        <translation>Nein, langsamer. Das Drehmoment mgl des Gewichts steht senkrecht auf L und dreht es nur, mit Ω = mgl/(Iω). Je größer L, desto weniger dreht es sich.</translation>
    </message>
    <message>
        <source>Time for one round</source>
        <translation>Zeit für einen Umlauf</translation>
    </message>
    <message>
        <source>Force of the stand</source>
        <translation>Kraft des Ständers</translation>
    </message>
    <message>
        <source>Length of the axle</source>
        <translation>Länge der Achse</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>Ständer</translation>
    </message>
    <message>
        <source>A heavy top</source>
        <translation>Ein schwerer Kreisel</translation>
    </message>
    <message>
        <source>The spinning top is tilted and let go. Does it fall over?</source>
        <translation>Der rotierende Kreisel wird geneigt und losgelassen. Fällt er um?</translation>
    </message>
    <message>
        <source>It starts to, but falling turns its angular momentum sideways. So it nods and comes back up, while its axis walks round.</source>
        <translation>Er setzt dazu an, doch das Fallen dreht seinen Drehimpuls zur Seite. So nickt er und richtet sich wieder auf, während seine Achse herumwandert.</translation>
    </message>
    <message>
        <source>Largest tilt</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>Rate of precession</source>
        <translation>Präzessionsrate</translation>
    </message>
    <message>
        <source>Start tilt</source>
        <translation>Startneigung</translation>
    </message>
    <message>
        <source>First precession</source>
        <translation>Präzession am Start</translation>
    </message>
    <message>
        <source>Tip to centre</source>
        <translation>Spitze bis Mitte</translation>
    </message>
    <message>
        <source>Precession</source>
        <translation>Präzession</translation>
    </message>
    <message>
        <source>Turn about its axis</source>
        <translation>Drehung um seine Achse</translation>
    </message>
    <message>
        <source>A leaning coin</source>
        <translation>Eine geneigte Münze</translation>
    </message>
    <message>
        <source>A coin rolls off with a lean. Does it fall over?</source>
        <translation>Eine Münze rollt geneigt los. Fällt sie um?</translation>
    </message>
    <message>
        <source>Not while it is fast: the weight&apos;s torque turns its spin, so it steers into the lean and curves. Upright, it needs v² &gt; gR/3.</source>
        <translation>Nicht, solange sie schnell ist: Das Drehmoment des Gewichts dreht ihre Achse, also lenkt sie in die Neigung und fährt eine Kurve. Aufrecht braucht sie v² &gt; gR/3.</translation>
    </message>
    <message>
        <source>Start lean</source>
        <translation>Startneigung</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>Der Weg ins Chaos</translation>
    </message>
    <message>
        <source>The drive is turned up little by little. Does the regular swing break down all at once?</source>
        <translation>Der Antrieb wird nach und nach verstärkt. Bricht die regelmäßige Schwingung auf einen Schlag zusammen?</translation>
    </message>
    <message>
        <source>No: its period doubles at A = 1.066, again at 1.079, and ever sooner after that. From 1.083 on it is chaotic, but for narrow windows.</source>
        <translation>Nein: Ihre Periode verdoppelt sich bei A = 1,066, wieder bei 1,079 und dann immer eher. Ab 1,083 ist sie chaotisch, bis auf schmale Fenster.</translation>
    </message>
    <message>
        <source>Angle at each flash</source>
        <translation>Winkel bei jedem Blitz</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Poincaré-Schnitt</translation>
    </message>
    <message>
        <source>The pendulum of Taylor&apos;s Classical Mechanics, chapter 12. The flashes before 100 s are left out, while it settles.</source>
        <translation>Das Pendel aus Taylors Klassischer Mechanik, Kapitel 12. Die Blitze vor 100 s bleiben weg, während es einschwingt.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Quality factor</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Driven pendulum</source>
        <translation>Getriebenes Pendel</translation>
    </message>
    <message>
        <source>A steady rhythm drives the damped pendulum. Does it settle into a rhythm of its own?</source>
        <translation>Ein fester Takt treibt das gedämpfte Pendel an. Findet es zu einem eigenen Takt?</translation>
    </message>
    <message>
        <source>Never. But a flash once in each period shows order: the dots of this Poincaré section fall on one folded curve, a strange attractor.</source>
        <translation>Nie. Doch ein Blitz je Periode zeigt Ordnung: Die Punkte dieses Poincaré-Schnitts fallen auf eine gefaltete Kurve, einen seltsamen Attraktor.</translation>
    </message>
    <message>
        <source>Relative rate</source>
        <translation>Relative Frequenz</translation>
    </message>
    <message>
        <source>Only the mass ratio 3 gives a second conserved quantity, which no plain symmetry explains. See Tufillaro, Am. J. Phys. 54 (1986).</source>
        <translation>Nur das Massenverhältnis 3 gibt eine zweite Erhaltungsgröße, die keine einfache Symmetrie erklärt. Siehe Tufillaro, Am. J. Phys. 54 (1986).</translation>
    </message>
    <message>
        <source>Point masses, a massless string, and pulleys without size or friction.</source>
        <translation>Massenpunkte, ein masseloser Faden und Rollen ohne Größe und Reibung.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>A constraint on velocities can make a motion settle although it keeps the energy. See Bloch, Nonholonomic Mechanics and Control (2003).</source>
        <translation>Eine Bedingung an die Geschwindigkeiten kann eine Bewegung einschwingen lassen, obwohl sie die Energie erhält. Siehe Bloch, Nonholonomic Mechanics and Control (2003).</translation>
    </message>
    <message>
        <source>sleigh</source>
        <translation>Schlitten</translation>
    </message>
    <message>
        <source>blade</source>
        <translation>Kufe</translation>
    </message>
    <message>
        <source>A rattleback</source>
        <translation>Ein keltischer Wackelstein</translation>
    </message>
    <message>
        <source>The boat-shaped stone is spun, and rolls without slipping. Can it turn round and spin the other way?</source>
        <translation>Der bootsförmige Stein wird angedreht und rollt ohne Schlupf. Kann er umkehren und sich andersherum drehen?</translation>
    </message>
    <message>
        <source>Yes: its mass lies askew to its shape, so the spin feeds a rocking, and the rocking drives the opposite spin. The table supplies the torque.</source>
        <translation>Ja: Seine Masse liegt schief zu seiner Form, also speist die Drehung ein Wackeln, und das Wackeln treibt die Gegendrehung. Das Drehmoment liefert der Tisch.</translation>
    </message>
    <message>
        <source>A rolling constraint lets a body prefer one way round without losing energy. See Kane and Levinson, Int. J. Non-Linear Mech. 17 (1982).</source>
        <translation>Eine Rollbedingung lässt einen Körper eine Drehrichtung bevorzugen, ohne Energie zu verlieren. Siehe Kane und Levinson, Int. J. Non-Linear Mech. 17 (1982).</translation>
    </message>
    <message>
        <source>Spin about the vertical</source>
        <translation>Drehrate um die Senkrechte</translation>
    </message>
    <message>
        <source>Rocking</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>First wobble</source>
        <translation>Wackeln am Start</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>A tippe top</source>
        <translation>Ein Stehaufkreisel</translation>
    </message>
    <message>
        <source>The top&apos;s centre of mass lies below the middle of its ball. Can spinning lift it?</source>
        <translation>Der Schwerpunkt des Kreisels liegt unter der Mitte seiner Kugel. Kann die Drehung ihn heben?</translation>
    </message>
    <message>
        <source>Yes: sliding friction tips it over, until it would stand on its stem. The spin pays for the climb, and on a smooth table nothing happens.</source>
        <translation>Ja: Die Gleitreibung kippt ihn, bis er auf seinem Stiel stünde. Die Drehung bezahlt den Aufstieg, und auf glattem Tisch geschieht nichts.</translation>
    </message>
    <message>
        <source>Friction can make the state of least height unstable, because it keeps Jellett&apos;s integral. See Bou-Rabee, Marsden and Romero, SIAM Review 50 (2008).</source>
        <translation>Reibung kann den tiefsten Zustand instabil machen, weil sie das Jellett-Integral erhält. Siehe Bou-Rabee, Marsden und Romero, SIAM Review 50 (2008).</translation>
    </message>
    <message>
        <source>Offset of the mass</source>
        <translation>Versatz der Masse</translation>
    </message>
    <message>
        <source>toy</source>
        <translation>Spielzeug</translation>
    </message>
    <message>
        <source>The bicycle that rides itself</source>
        <translation>Das Fahrrad, das allein fährt</translation>
    </message>
    <message>
        <source>Nobody steers, and the bicycle is knocked sideways. Does it fall?</source>
        <translation>Niemand lenkt, und das Fahrrad bekommt einen Stoß zur Seite. Fällt es um?</translation>
    </message>
    <message>
        <source>Not between 4.3 and 6.0 m/s: the front wheel turns into the fall, and brings the wheels back under the rider.</source>
        <translation>Nicht zwischen 4,3 und 6,0 m/s: Das Vorderrad lenkt in den Fall hinein und bringt die Räder wieder unter den Fahrer.</translation>
    </message>
    <message>
        <source>Neither the wheels&apos; spin nor the trail is needed for this, and no simple rule is known: see Kooijman and others, Science 332 (2011). The numbers are from Meijaard and others, Proc. R. Soc. A 463 (2007).</source>
        <translation>Weder die Kreiselwirkung der Räder noch der Nachlauf ist dafür nötig, und eine einfache Regel kennt man nicht: siehe Kooijman u. a., Science 332 (2011). Die Zahlen stammen von Meijaard u. a., Proc. R. Soc. A 463 (2007).</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>Tilt of the fork</source>
        <translation>Neigung der Gabel</translation>
    </message>
    <message>
        <source>Steering angle</source>
        <translation>Lenkwinkel</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>gestürzt</translation>
    </message>
    <message>
        <source>The speeds at which it rides itself</source>
        <translation>Bei welchem Tempo es allein fährt</translation>
    </message>
    <message>
        <source>Is a bicycle the steadier, the faster it goes?</source>
        <translation>Ist ein Fahrrad umso stabiler, je schneller es fährt?</translation>
    </message>
    <message>
        <source>No. Below 4.3 m/s it weaves ever wider, and above 6.0 m/s it slowly leans over. Only between those do all small motions die away.</source>
        <translation>Nein. Unter 4,3 m/s schlingert es immer weiter, und über 6,0 m/s neigt es sich langsam zur Seite. Nur dazwischen klingen alle kleinen Bewegungen ab.</translation>
    </message>
    <message>
        <source>link1</source>
        <translation>Glied 1</translation>
    </message>
    <message>
        <source>link2</source>
        <translation>Glied 2</translation>
    </message>
    <message>
        <source>link3</source>
        <translation>Glied 3</translation>
    </message>
    <message>
        <source>link4</source>
        <translation>Glied 4</translation>
    </message>
    <message>
        <source>link5</source>
        <translation>Glied 5</translation>
    </message>
    <message>
        <source>link6</source>
        <translation>Glied 6</translation>
    </message>
    <message>
        <source>link7</source>
        <translation>Glied 7</translation>
    </message>
    <message>
        <source>link8</source>
        <translation>Glied 8</translation>
    </message>
    <message>
        <source>link9</source>
        <translation>Glied 9</translation>
    </message>
    <message>
        <source>link10</source>
        <translation>Glied 10</translation>
    </message>
    <message>
        <source>Angle at which it leaves</source>
        <translation>Winkel, bei dem er abhebt</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Farthest place of the cart</source>
        <translation>Fernster Ort des Wagens</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Farthest way downhill</source>
        <translation>Weitester Weg hangabwärts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abwärts</translation>
    </message>
    <message>
        <source>across</source>
        <translation>quer</translation>
    </message>
    <message>
        <source>Billiards with rough walls are studied in any dimension, as a model of rolling. See Chumley, Cook, Cox and Feres, J. Geom. Mech. 12 (2020).</source>
        <translation>Billards mit rauen Wänden werden in jeder Dimension untersucht, als Modell des Rollens. Siehe Chumley, Cook, Cox und Feres, J. Geom. Mech. 12 (2020).</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>flach</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>skate</source>
        <translation>Kufe</translation>
    </message>
    <message>
        <source>A thousand times too small: check the unit, and that a comma is a decimal sign</source>
        <translation>Tausendmal zu klein: Prüfen Sie die Einheit, und dass ein Komma als Dezimalzeichen gilt</translation>
    </message>
    <message>
        <source>As they hold at t = %1</source>
        <translation>So gelten sie bei t = %1</translation>
    </message>
    <message>
        <source>The spool has the inertia of an even disk.</source>
        <translation>Die Rolle hat die Trägheit einer homogenen Scheibe.</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Außenradius</translation>
    </message>
    <message>
        <source>Speed far away</source>
        <translation>Tempo in der Ferne</translation>
    </message>
    <message>
        <source>from 1 to %1 channels can be matched</source>
        <translation>es lassen sich 1 bis %1 Kanäle zuordnen</translation>
    </message>
    <message>
        <source>%1 is matched twice</source>
        <translation>%1 ist zweimal zugeordnet</translation>
    </message>
    <message>
        <source>a row needs %1 numbers, with commas between them</source>
        <translation>eine Zeile braucht %1 Zahlen, mit Kommas dazwischen</translation>
    </message>
    <message>
        <source>a column needs a name</source>
        <translation>eine Spalte braucht einen Namen</translation>
    </message>
    <message>
        <source>a table has from 1 to %1 columns</source>
        <translation>eine Tabelle hat 1 bis %1 Spalten</translation>
    </message>
    <message>
        <source>there must be as many units as columns</source>
        <translation>es muss so viele Einheiten wie Spalten geben</translation>
    </message>
    <message>
        <source>--stretch takes FROM:TO</source>
        <translation>--stretch erwartet VON:BIS</translation>
    </message>
    <message>
        <source>%1; add --decimal point or --decimal comma</source>
        <translation>%1; ergänzen Sie --decimal point oder --decimal comma</translation>
    </message>
    <message>
        <source>--match takes CHANNEL=FORMULA</source>
        <translation>--match erwartet KANAL=FORMEL</translation>
    </message>
    <message>
        <source>data needs the name of a file</source>
        <translation>data braucht den Namen einer Datei</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>%1 names no column</source>
        <translation>%1 nennt keine Spalte</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 is in %4; if that is meant, multiply it by a factor</source>
        <translation>%1 ist in %2, aber %3 in %4; wenn das so gemeint ist, multiplizieren Sie mit einem Faktor</translation>
    </message>
    <message>
        <source>the unit %1 of %2 is not known, so its numbers are taken as they stand</source>
        <translation>die Einheit %1 von %2 ist unbekannt, daher gelten die Zahlen unverändert</translation>
    </message>
    <message>
        <source>in a formula, %1 is converted from %2 by the factor %3</source>
        <translation>in einer Formel wird %1 aus %2 mit dem Faktor %3 umgerechnet</translation>
    </message>
    <message>
        <source>%1 has ended at its limit, so its error holds on one side only</source>
        <translation>%1 ist an seiner Grenze angelangt, daher gilt die Unsicherheit nur nach einer Seite</translation>
    </message>
    <message>
        <source>the data hardly tells %1 from %2</source>
        <translation>die Daten können %1 kaum von %2 unterscheiden</translation>
    </message>
    <message>
        <source>the data cannot tell %1 from %2: it fixes only a combination of them, so hold one at a known value</source>
        <translation>die Daten können %1 nicht von %2 unterscheiden: Sie bestimmen nur eine Kombination. Halten Sie einen der Werte fest</translation>
    </message>
    <message>
        <source>it is larger than %1 MB, the most that is read</source>
        <translation>sie ist größer als %1 MB; mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>it is a workbook or a program&apos;s own file; export its table as CSV or text</source>
        <translation>sie ist eine Arbeitsmappe oder die eigene Datei eines Programms; exportieren Sie die Tabelle als CSV oder Text</translation>
    </message>
    <message>
        <source>it has more than %1 rows or %2 cells, the most that are read</source>
        <translation>sie hat mehr als %1 Zeilen oder %2 Zellen; mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>tick what is to be fitted</source>
        <translation>kreuzen Sie an, was angepasst werden soll</translation>
    </message>
    <message>
        <source>a fit needs from 1 to %1 free parameters</source>
        <translation>eine Anpassung braucht 1 bis %1 freie Parameter</translation>
    </message>
    <message>
        <source>%1 has no value at t = %2</source>
        <translation>%1 hat bei t = %2 keinen Wert</translation>
    </message>
    <message>
        <source>the motion became too fast to follow</source>
        <translation>die Bewegung wurde zu schnell, um ihr zu folgen</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 points, RMS residual %2</source>
        <translation>%1 Punkte, Residuen im quadratischen Mittel %2</translation>
    </message>
    <message>
        <source>Fit: %1.</source>
        <translation>Anpassung: %1.</translation>
    </message>
    <message>
        <source>%1 is a choice, and only numbers can be fitted</source>
        <translation>%1 ist eine Auswahl, und nur Zahlen lassen sich anpassen</translation>
    </message>
    <message>
        <source>the fit failed: %1</source>
        <translation>die Anpassung ist gescheitert: %1</translation>
    </message>
    <message>
        <source>the run ends at t = %1, before the data does; fit a shorter stretch</source>
        <translation>der Lauf endet bei t = %1, vor den Daten; wählen Sie einen kürzeren Abschnitt</translation>
    </message>
    <message>
        <source>it has not settled at a minimum. Start nearer, or free fewer parameters</source>
        <translation>sie hat kein Minimum erreicht. Beginnen Sie näher am Ziel, oder geben Sie weniger Parameter frei</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>sie enthält keine Tabelle mit Zahlen</translation>
    </message>
    <message>
        <source>it has more than %1 columns, the most that are read</source>
        <translation>sie hat mehr als %1 Spalten; mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>no row has both a time and a value of %1</source>
        <translation>keine Zeile hat sowohl eine Zeit als auch einen Wert von %1</translation>
    </message>
    <message>
        <source>no point of %1 lies in the stretch; they run from %2 to %3</source>
        <translation>kein Punkt von %1 liegt im Abschnitt; sie reichen von %2 bis %3</translation>
    </message>
    <message>
        <source>the times start only at %1; shift their zero</source>
        <translation>die Zeiten beginnen erst bei %1; verschieben Sie ihren Nullpunkt</translation>
    </message>
    <message>
        <source>%1 points lie before the start of the run, and are left out</source>
        <translation>%1 Punkte liegen vor dem Beginn des Laufs und entfallen</translation>
    </message>
    <message>
        <source>%1 jumps by whole turns, which are counted on</source>
        <translation>%1 springt um ganze Umdrehungen, die weitergezählt werden</translation>
    </message>
    <message>
        <source>match a column to a channel</source>
        <translation>ordnen Sie einem Kanal eine Spalte zu</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>zero at %1</source>
        <translation>Nullpunkt bei %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>Fitted by least squares. Each error is one standard deviation.</source>
        <translation>Nach kleinsten Quadraten angepasst. Jede Unsicherheit ist eine Standardabweichung.</translation>
    </message>
    <message>
        <source>%1 heads several columns; choose from %2</source>
        <translation>%1 steht über mehreren Spalten; wählen Sie aus %2</translation>
    </message>
    <message>
        <source>%1 is taken for an empty cell (%2 in all)</source>
        <translation>%1 gilt als leere Zelle (insgesamt %2)</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the file does not show whether %1 has a decimal mark</source>
        <translation>die Datei lässt nicht erkennen, ob %1 ein Dezimalzeichen enthält</translation>
    </message>
    <message>
        <source>this row has numbers, but is taken for a title or for the headings</source>
        <translation>diese Zeile enthält Zahlen, gilt aber als Titel oder Kopfzeile</translation>
    </message>
    <message>
        <source>%1 is no number; mend or remove this row, or save each table by itself</source>
        <translation>%1 ist keine Zahl; berichtigen oder entfernen Sie diese Zeile, oder speichern Sie jede Tabelle für sich</translation>
    </message>
    <message>
        <source>the comma parts both the columns and the decimals here, and this row can be read in several ways; save the file with semicolons or tabs</source>
        <translation>das Komma trennt hier sowohl Spalten als auch Dezimalen, und diese Zeile ist mehrdeutig; speichern Sie die Datei mit Semikolons oder Tabulatoren</translation>
    </message>
    <message>
        <source>the headings come again, and the rows below them are added to the same columns</source>
        <translation>die Kopfzeile wiederholt sich, und die Zeilen darunter werden an dieselben Spalten angehängt</translation>
    </message>
    <message>
        <source>%1 and all below it is left out</source>
        <translation>%1 und alles darunter entfällt</translation>
    </message>
    <message>
        <source>%1 has another unit than the rest of its column</source>
        <translation>%1 hat eine andere Einheit als der Rest der Spalte</translation>
    </message>
    <message>
        <source>%1 is read as %2</source>
        <translation>%1 wird als %2 gelesen</translation>
    </message>
    <message>
        <source>the column %1 holds text, and is left empty</source>
        <translation>die Spalte %1 enthält Text und bleibt leer</translation>
    </message>
    <message>
        <source>%1 in the column %2 is no number</source>
        <translation>%1 in der Spalte %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>Fit a pendulum</source>
        <translation>Ein Pendel anpassen</translation>
    </message>
    <message>
        <source>The points stand for a film of a light ball. Does its drag grow with the speed, or with the square of it?</source>
        <translation>Die Punkte stehen für den Film einer leichten Kugel. Wächst ihr Luftwiderstand mit der Geschwindigkeit oder mit deren Quadrat?</translation>
    </message>
    <message>
        <source>With the square. Fit b alone, and the residuals keep a pattern. Tick c too, and only noise is left, while b is 0 within its error.</source>
        <translation>Mit dem Quadrat. Passt man nur b an, behalten die Residuen ein Muster. Mit c bleibt nur Rauschen, und b ist im Rahmen seiner Unsicherheit 0.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Simulierte Daten</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Lineare Reibung</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Quadratische Reibung</translation>
    </message>
    <message>
        <source>the residuals have a pattern: the model leaves something out, or the noise drifts. The errors allow for that, but not for a bias</source>
        <translation>die Residuen zeigen ein Muster: Das Modell lässt etwas aus, oder das Rauschen driftet. Die Unsicherheiten berücksichtigen das, aber keine systematische Abweichung</translation>
    </message>
    <message>
        <source>the times are out of order, so the points are sorted; check that this is the column of the time</source>
        <translation>die Zeiten sind ungeordnet, daher werden die Punkte sortiert; prüfen Sie, ob dies die Spalte der Zeit ist</translation>
    </message>
    <message>
        <source>%1 has no effect on what was measured, at least near this value</source>
        <translation>%1 wirkt sich auf das Gemessene nicht aus, jedenfalls nicht nahe diesem Wert</translation>
    </message>
    <message>
        <source>the run still misses the data by %1% of its spread, so these values mean little. Free more parameters, or mend the model</source>
        <translation>der Lauf verfehlt die Daten noch um %1 % ihrer Streuung, daher sagen diese Werte wenig. Geben Sie mehr Parameter frei, oder verbessern Sie das Modell</translation>
    </message>
    <message>
        <source>there are too few points: this fit needs %1</source>
        <translation>es gibt zu wenige Punkte: Diese Anpassung braucht %1</translation>
    </message>
    <message>
        <source>the start of %1 cannot be varied by itself, as a constraint ties it; free fewer starting values</source>
        <translation>der Anfangswert von %1 lässt sich nicht allein ändern, weil eine Zwangsbedingung ihn bindet; geben Sie weniger Anfangswerte frei</translation>
    </message>
    <message>
        <source>Held: %1.</source>
        <translation>Festgehalten: %1.</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>Zu Beginn: %1</translation>
    </message>
    <message>
        <source>the nearest run that was found misses the data by %1% of its spread. Check the match, its units and the stretch of time; free other parameters, or start nearer</source>
        <translation>der beste gefundene Lauf verfehlt die Daten um %1 % ihrer Streuung. Prüfen Sie die Zuordnung, ihre Einheiten und den Zeitabschnitt; geben Sie andere Parameter frei, oder beginnen Sie näher am Ziel</translation>
    </message>
    <message>
        <source>the time of %1 is taken from %2</source>
        <translation>die Zeit zu %1 stammt aus %2</translation>
    </message>
    <message>
        <source>this row does not fit the %1 columns of the table</source>
        <translation>diese Zeile passt nicht zu den %1 Spalten der Tabelle</translation>
    </message>
    <message>
        <source>this row is short, so its last columns are taken as empty</source>
        <translation>diese Zeile ist kurz, daher gelten ihre letzten Spalten als leer</translation>
    </message>
    <message>
        <source>the points are too far apart to follow the motion, so other frequencies may fit them as well</source>
        <translation>die Punkte liegen zu weit auseinander, um der Bewegung zu folgen; andere Frequenzen können ebenso gut passen</translation>
    </message>
    <message>
        <source>%1 cannot use %2, as joints come after bodies, points and frames; a definition or a channel can</source>
        <translation>%1 kann %2 nicht verwenden, weil Gelenke erst nach Körpern, Punkten und Bezugssystemen entstehen; eine Definition oder ein Kanal kann es</translation>
    </message>
    <message>
        <source>%1 may depend on parameters and t only, not on %2</source>
        <translation>%1 darf nur von Parametern und t abhängen, nicht von %2</translation>
    </message>
    <message>
        <source>there is no display to draw on. Start it from a desktop, or put &apos;xvfb-run -a&apos; before the command. Only the window, record, and shot as .png need one.</source>
        <translation>es gibt keine Anzeige zum Zeichnen. Starten Sie von einem Desktop, oder stellen Sie &apos;xvfb-run -a&apos; voran. Nur das Fenster, record und shot als .png brauchen eine.</translation>
    </message>
</context>
<context>
    <name>DataPreview</name>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Question, names and sliders</source>
        <translation>Frage, Namen und Regler</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>by its values</source>
        <translation>nach seinen Werten</translation>
    </message>
    <message>
        <source>Name of run %1</source>
        <translation>Name von Lauf %1</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Mathematics goes between dollar signs, as in %1 or %2.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile. Mathematik steht zwischen Dollarzeichen, wie in %1 oder %2.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Experiments, lessons and models (*.toml)</source>
        <translation>Versuche, Lektionen und Modelle (*.toml)</translation>
    </message>
    <message>
        <source>Pinned. Now change something, and see both</source>
        <translation>Festgehalten. Ändern Sie nun etwas, und sehen Sie beide</translation>
    </message>
    <message>
        <source>Added to the lesson as step %1</source>
        <translation>Als Schritt %1 zur Lektion hinzugefügt</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>A research topic</source>
        <translation>Ein Forschungsthema</translation>
    </message>
    <message>
        <source>Measurements (*.csv *.txt *.tsv *.dat)</source>
        <translation>Messungen (*.csv *.txt *.tsv *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>Close the editor (M)</source>
        <translation>Editor schließen (M)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Another program has changed the file.</source>
        <translation>Ein anderes Programm hat die Datei geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Move the start onto the constraint</source>
        <translation>Start auf die Bedingung verschieben</translation>
    </message>
    <message>
        <source>Save the model file (%1)</source>
        <translation>Modelldatei speichern (%1)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>EigenvalueList</name>
    <message>
        <source>Eigenvalues about the start, in 1/s</source>
        <translation>Eigenwerte um den Start, in 1/s</translation>
    </message>
</context>
<context>
    <name>EquationRow</name>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
</context>
<context>
    <name>EquationsPage</name>
    <message>
        <source>Show the steps</source>
        <translation>Zwischenschritte zeigen</translation>
    </message>
</context>
<context>
    <name>EquationsPanel</name>
    <message>
        <source>The equations come with the run.</source>
        <translation>Die Gleichungen kommen mit dem Lauf.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Conserved</source>
        <translation>Erhaltung</translation>
    </message>
    <message>
        <source>Equilibria</source>
        <translation>Gleichgewichte</translation>
    </message>
    <message>
        <source>Deriving…</source>
        <translation>Herleitung läuft…</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Als LaTeX kopieren</translation>
    </message>
    <message>
        <source>Copy as a formula</source>
        <translation>Als Formel kopieren</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>Alle als LaTeX kopieren</translation>
    </message>
    <message>
        <source>Copy all as formulas</source>
        <translation>Alle als Formeln kopieren</translation>
    </message>
</context>
<context>
    <name>EquilibriaPage</name>
    <message>
        <source>Potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>Mode energies</source>
        <translation>Modenenergien</translation>
    </message>
    <message>
        <source>Run the linear model beside it</source>
        <translation>Lineares Modell mitlaufen lassen</translation>
    </message>
    <message>
        <source>Start at rest here</source>
        <translation>Hier in Ruhe starten</translation>
    </message>
    <message>
        <source>Start in this mode</source>
        <translation>In dieser Mode starten</translation>
    </message>
</context>
<context>
    <name>ExerciseCard</name>
    <message>
        <source>number and unit</source>
        <translation>Zahl und Einheit</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>Der Lauf ergibt %1.</translation>
    </message>
    <message>
        <source>Sketch on the empty graph: %1</source>
        <translation>Skizzieren Sie im leeren Diagramm: %1</translation>
    </message>
    <message>
        <source>The run is drawn over your sketch.</source>
        <translation>Der Lauf wird über Ihre Skizze gezeichnet.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Sketch again</source>
        <translation>Neu skizzieren</translation>
    </message>
    <message>
        <source>Sketch it</source>
        <translation>Skizzieren</translation>
    </message>
    <message>
        <source>Notes, and the report to hand in</source>
        <translation>Notizen und der Bericht zum Abgeben</translation>
    </message>
    <message>
        <source>Put the exercise away</source>
        <translation>Aufgabe weglegen</translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message>
        <source>Set an exercise</source>
        <translation>Aufgabe stellen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Maximum of</source>
        <translation>Maximum von</translation>
    </message>
    <message>
        <source>Minimum of</source>
        <translation>Minimum von</translation>
    </message>
    <message>
        <source>Final value of</source>
        <translation>Endwert von</translation>
    </message>
    <message>
        <source>Mean of</source>
        <translation>Mittelwert von</translation>
    </message>
    <message>
        <source>Period of</source>
        <translation>Periode von</translation>
    </message>
    <message>
        <source>Time until</source>
        <translation>Zeit bis</translation>
    </message>
    <message>
        <source>an event, or a condition</source>
        <translation>ein Ereignis oder eine Bedingung</translation>
    </message>
    <message>
        <source>a channel; or CHANNEL at EVENT, or at a time</source>
        <translation>ein Kanal; oder KANAL at EREIGNIS, oder at ZEIT</translation>
    </message>
    <message>
        <source>a channel, or a formula</source>
        <translation>ein Kanal oder eine Formel</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Genannt</translation>
    </message>
    <message>
        <source>by its measure</source>
        <translation>nach der Messgröße</translation>
    </message>
    <message>
        <source>right within</source>
        <translation>richtig bis auf</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Hold the run and the answer back until an attempt is made</source>
        <translation>Lauf und Antwort bis zu einem eigenen Versuch zurückhalten</translation>
    </message>
    <message>
        <source>This is for practice, and keeps no secret: anyone can open this dialog, or read the file.</source>
        <translation>Das dient dem Üben und hält nichts geheim: Jeder kann diesen Dialog öffnen oder die Datei lesen.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export the sweep</source>
        <translation>Scan exportieren</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Szene exportieren</translation>
    </message>
    <message>
        <source>Export the window</source>
        <translation>Fenster exportieren</translation>
    </message>
    <message>
        <source>Export a stroboscopic picture</source>
        <translation>Stroboskopbild exportieren</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Blitze</translation>
    </message>
    <message>
        <source>from the start to now; at the start, over the whole run</source>
        <translation>vom Start bis jetzt; am Start über den ganzen Lauf</translation>
    </message>
    <message>
        <source>Export a film</source>
        <translation>Film exportieren</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>A row every</source>
        <translation>Zeile alle</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>PNG-Folge</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which is not installed. Numbered PNGs work without it.</source>
        <translation>MP4 und GIF brauchen das Programm ffmpeg, das nicht installiert ist. Eine PNG-Folge geht ohne.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>In die Zwischenablage kopiert</translation>
    </message>
    <message>
        <source>Export graphs</source>
        <translation>Diagramme exportieren</translation>
    </message>
    <message>
        <source>a second, at the present speed</source>
        <translation>pro Sekunde, im jetzigen Tempo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Export a report or a worksheet</source>
        <translation>Bericht oder Arbeitsblatt exportieren</translation>
    </message>
</context>
<context>
    <name>ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>FitView</name>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Back to all graphs</source>
        <translation>Zurück zu allen Diagrammen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Fit the ticked values to the points</source>
        <translation>Die angekreuzten Werte an die Punkte anpassen</translation>
    </message>
</context>
<context>
    <name>GalleryCard</name>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
</context>
<context>
    <name>GalleryChapter</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Research: %1</source>
        <translation>Forschung: %1</translation>
    </message>
    <message>
        <source>Point at an experiment for its question. Those marked Research go beyond a course, and name a paper to start from.</source>
        <translation>Zeigen Sie auf ein Experiment, um seine Frage zu sehen. Die mit „Forschung“ gehen über eine Vorlesung hinaus und nennen eine Arbeit zum Einstieg.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No experiment has all these words.</source>
        <translation>Kein Experiment enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Edit, enlarge, measure or add a graph</source>
        <translation>Graph bearbeiten, vergrößern, messen oder hinzufügen</translation>
    </message>
</context>
<context>
    <name>GraphColumn</name>
    <message>
        <source>Edit, or add a formula…</source>
        <translation>Bearbeiten oder Formel hinzufügen…</translation>
    </message>
    <message>
        <source>Show all graphs</source>
        <translation>Alle Graphen zeigen</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Linear scale</source>
        <translation>Lineare Skala</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Messen beenden</translation>
    </message>
    <message>
        <source>Measure (Shift-drag for a stretch)</source>
        <translation>Messen (Umschalt + ziehen für einen Abschnitt)</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a graph…</source>
        <translation>Graph hinzufügen…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Hide when presenting</source>
        <translation>Beim Vorführen ausblenden</translation>
    </message>
    <message>
        <source>Show when presenting</source>
        <translation>Beim Vorführen zeigen</translation>
    </message>
</context>
<context>
    <name>GraphDialog</name>
    <message>
        <source>Add a graph</source>
        <translation>Graph hinzufügen</translation>
    </message>
    <message>
        <source>Edit the graph</source>
        <translation>Graph bearbeiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>of t, parameters and the grey names, such as  mass*g*cos(theta);  part several with ;</source>
        <translation>aus t, Parametern und den grauen Namen, etwa  mass*g*cos(theta);  mehrere mit ; trennen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>Dots at events</source>
        <translation>Punkte bei Ereignissen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Wrap angles</source>
        <translation>Winkel bis ±180°</translation>
    </message>
    <message>
        <source>Many orbits</source>
        <translation>Viele Bahnen</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Step; with Shift, ten steps</source>
        <translation>Schritt; mit Umschalt zehn Schritte</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>The next control, scene or graph</source>
        <translation>Nächstes Bedienelement</translation>
    </message>
    <message>
        <source>Arrows, +, −</source>
        <translation>Pfeile, +, −</translation>
    </message>
    <message>
        <source>Turn and zoom the focused scene or graph</source>
        <translation>Szene oder Graph drehen und zoomen</translation>
    </message>
    <message>
        <source>Drag a body</source>
        <translation>Körper ziehen</translation>
    </message>
    <message>
        <source>Right-drag, wheel</source>
        <translation>Rechts ziehen, Rad</translation>
    </message>
    <message>
        <source>Pan and zoom a scene or a graph</source>
        <translation>Szene oder Graph schieben und zoomen</translation>
    </message>
    <message>
        <source>Shift-drag a graph</source>
        <translation>Umschalt + ziehen</translation>
    </message>
    <message>
        <source>Measure a stretch</source>
        <translation>Einen Abschnitt im Graphen messen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Reset a scene&apos;s or a graph&apos;s view</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Set its start; with %1, its velocity</source>
        <translation>Start setzen; mit %1 die Geschwindigkeit</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>It takes effect at the next start. Translations are made by a language model.</source>
        <translation>Das gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>LedgerBars</name>
    <message>
        <source>Energy ledger</source>
        <translation>Energiebilanz</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add what is shown</source>
        <translation>Gezeigtes hinzufügen</translation>
    </message>
    <message>
        <source>Put the lesson away</source>
        <translation>Lektion weglegen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A lesson is a list of experiments that Page Up and Page Down step through. Set one up, and add it.</source>
        <translation>Eine Lektion ist eine Liste von Versuchen, durch die Bild auf und Bild ab blättern. Richten Sie einen ein, und fügen Sie ihn hinzu.</translation>
    </message>
    <message>
        <source>Replace with what is shown</source>
        <translation>Durch das Gezeigte ersetzen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 · Constraint Lab</source>
        <translation>%1 · Constraint Lab</translation>
    </message>
</context>
<context>
    <name>MeasurementDialog</name>
    <message>
        <source>Lay a measurement over the model</source>
        <translation>Eine Messung über das Modell legen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1: %2 rows. A column without a unit is taken in SI units and radians.</source>
        <translation>%1: %2 Zeilen. Eine Spalte ohne Einheit gilt in SI-Einheiten und im Bogenmaß.</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalen</translation>
    </message>
    <message>
        <source>A point, as in 0.5</source>
        <translation>Punkt, wie in 0.5</translation>
    </message>
    <message>
        <source>A comma, as in 0,5</source>
        <translation>Komma, wie in 0,5</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>a column, or a formula of columns</source>
        <translation>eine Spalte oder eine Formel aus Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Match another channel</source>
        <translation>Einen weiteren Kanal zuordnen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>the run starts at</source>
        <translation>der Lauf beginnt bei</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>in seconds of the run</source>
        <translation>in Sekunden des Laufs</translation>
    </message>
    <message>
        <source>the column of the time</source>
        <translation>die Spalte der Zeit</translation>
    </message>
</context>
<context>
    <name>MethodRow</name>
    <message>
        <source>Method: %1</source>
        <translation>Verfahren: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Method of integration</source>
        <translation>Integrationsverfahren</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Project onto constraints</source>
        <translation>Auf Bedingungen projizieren</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
</context>
<context>
    <name>ModalDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ModelHelpDialog</name>
    <message>
        <source>Each becomes a slider. R = 1 is enough.</source>
        <translation>Jeder wird ein Regler. R = 1 genügt.</translation>
    </message>
    <message>
        <source>A generalized coordinate, with the rate phi_dot. Also force and drag.</source>
        <translation>Eine generalisierte Koordinate mit der Ableitung phi_dot. Auch force und drag.</translation>
    </message>
    <message>
        <source>Names for parts of formulas.</source>
        <translation>Namen für Teile von Formeln.</translation>
    </message>
    <message>
        <source>Bodies for a model in coordinates, and shapes: rods, strings, springs, blocks, disks, balls, planes, curves and arrows.</source>
        <translation>Körper für ein Modell in Koordinaten, und Formen: rods, strings, springs, blocks, disks, balls, planes, curves und arrows.</translation>
    </message>
    <message>
        <source>More quantities for graphs and data.</source>
        <translation>Weitere Größen für Graphen und Daten.</translation>
    </message>
    <message>
        <source>Formulas go in quotes, wherever a number may stand. Greek letters work too.</source>
        <translation>Formeln stehen in Anführungszeichen, wo immer eine Zahl stehen darf. Griechische Buchstaben gehen auch.</translation>
    </message>
    <message>
        <source>Writing a model</source>
        <translation>Ein Modell schreiben</translation>
    </message>
    <message>
        <source>At the top. z points up. With a plane, all moves in it and is drawn face on.</source>
        <translation>Ganz oben. z zeigt nach oben. Mit plane bewegt sich alles in dieser Ebene und wird von vorn gezeichnet.</translation>
    </message>
    <message>
        <source>Also velocity, force, drag and radius; or at, for a place that follows coordinates. Gives bob.x, bob.x_dot and so on.</source>
        <translation>Auch velocity, force, drag und radius; oder at, für einen Ort, der Koordinaten folgt. Liefert bob.x, bob.x_dot und so weiter.</translation>
    </message>
    <message>
        <source>Also ball, shell, disk, hoop, cylinder, cone, block, ellipsoid and wedge, with position, axis, velocity and spin. Without a mass it is apparatus, as a plane, tube or bowl is.</source>
        <translation>Auch ball, shell, disk, hoop, cylinder, cone, block, ellipsoid und wedge, mit position, axis, velocity und spin. Ohne mass gehört ein Körper zum Aufbau, wie plane, tube und bowl.</translation>
    </message>
    <message>
        <source>Things touch only where a contact says so. Friction may be [static, kinetic] or &quot;rough&quot;. Also restitution.</source>
        <translation>Dinge berühren sich nur, wo ein Kontakt es sagt. friction darf [Haftreibung, Gleitreibung] oder &quot;rough&quot; sein. Auch restitution.</translation>
    </message>
    <message>
        <source>Also ball, slider and weld, between two bodies or to the ground. Also axis, stiffness, damping and drive.</source>
        <translation>Auch ball, slider und weld, zwischen zwei Körpern oder zum Boden. Auch axis, stiffness, damping und drive.</translation>
    </message>
    <message>
        <source>A path may pass pulleys and { peg = [x, y, z] }. Both may have a length.</source>
        <translation>Ein Faden darf über Rollen und { peg = [x, y, z] } laufen. Faden und Feder dürfen eine length haben.</translation>
    </message>
    <message>
        <source>A wire; or with holds = &quot;side&quot;, a rail that can be left. Also start, heading and friction.</source>
        <translation>Ein Draht; oder mit holds = &quot;side&quot; eine Schiene, die verlassen werden kann. Auch start, heading und friction.</translation>
    </message>
    <message>
        <source>Added to those of the bodies. Or one lagrangian in place of both.</source>
        <translation>Kommt zu denen der Körper hinzu. Oder eine lagrangian statt beider.</translation>
    </message>
    <message>
        <source>With =, &gt;= or &lt;=. A rule may hold t, or be linear in the rates. Also friction, slip, and draw: rod, string, surface, wire or none.</source>
        <translation>Mit =, &gt;= oder &lt;=. Eine Regel darf t enthalten oder linear in den Geschwindigkeiten sein. Auch friction, slip und draw: rod, string, surface, wire oder none.</translation>
    </message>
</context>
<context>
    <name>ModelText</name>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>They are saved with the experiment, and stand in its report. Mathematics goes between dollar signs.</source>
        <translation>Sie werden mit dem Experiment gespeichert und stehen in seinem Bericht. Mathematik steht zwischen Dollarzeichen.</translation>
    </message>
</context>
<context>
    <name>ParameterPanel</name>
    <message>
        <source>Acting from now on</source>
        <translation>Wirkt ab jetzt</translation>
    </message>
    <message>
        <source>Let sliders act from the start again</source>
        <translation>Regler wieder vom Start an wirken lassen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Started elsewhere</source>
        <translation>Anderswo gestartet</translation>
    </message>
    <message>
        <source>Go back to the start that the sliders give</source>
        <translation>Zurück zum Start, den die Regler vorgeben</translation>
    </message>
</context>
<context>
    <name>ParameterRow</name>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>Fixed in mid-run: %1</source>
        <translation>Im Lauf fest: %1</translation>
    </message>
    <message>
        <source>Locked by the exercise</source>
        <translation>Von der Aufgabe gesperrt</translation>
    </message>
</context>
<context>
    <name>PathRow</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>exists</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>exists; Enter again replaces it</source>
        <translation>existiert; erneutes Enter ersetzt sie</translation>
    </message>
</context>
<context>
    <name>PictureRows</name>
    <message>
        <source>Graphs</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>None. It may hold mathematics, as in $v_0^2$</source>
        <translation>Keiner. Formeln gehen so: $v_0^2$</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Size in pixels, cm or inches</source>
        <translation>Größe in Pixeln, cm oder Zoll</translation>
    </message>
    <message>
        <source>with type of</source>
        <translation>mit Schrift</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Size of the type in points</source>
        <translation>Schriftgröße in Punkt</translation>
    </message>
    <message>
        <source>Caption with the parameters</source>
        <translation>Parameter als Unterschrift</translation>
    </message>
    <message>
        <source>With the graphs</source>
        <translation>Mit den Diagrammen</translation>
    </message>
    <message>
        <source>For black-and-white print</source>
        <translation>Für Schwarzweißdruck</translation>
    </message>
    <message>
        <source>Crop to the content</source>
        <translation>Auf den Inhalt zuschneiden</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>Durchsichtiger Hintergrund</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>With the exact solution, where one is known</source>
        <translation>Mit der exakten Lösung, wo sie bekannt ist</translation>
    </message>
</context>
<context>
    <name>QuestionBar</name>
    <message>
        <source>Predict, then run it (Space or Page Down)</source>
        <translation>Vorhersagen, dann starten (Leertaste oder Bild ab)</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Show the answer (Page Down)</source>
        <translation>Antwort zeigen (Bild ab)</translation>
    </message>
    <message>
        <source>Before your changes: %1</source>
        <translation>Vor Ihren Änderungen: %1</translation>
    </message>
    <message>
        <source>The run waits for your answer</source>
        <translation>Der Lauf wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>A research topic</source>
        <translation>Ein Forschungsthema</translation>
    </message>
    <message>
        <source>The run waits for your sketch</source>
        <translation>Der Lauf wartet auf Ihre Skizze</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>There is unsaved work from last time</source>
        <translation>Es gibt ungespeicherte Arbeit vom letzten Mal</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>An experiment, a lesson or a model was still open when the program last ended.</source>
        <translation>Beim letzten Ende war noch ein Versuch, eine Lektion oder ein Modell offen.</translation>
    </message>
</context>
<context>
    <name>ReportRows</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Blank worksheet</source>
        <translation>Leeres Arbeitsblatt</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>This experiment</source>
        <translation>Dieses Experiment</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>Die ganze Lektion</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>With the author&apos;s answers</source>
        <translation>Mit den Musterantworten</translation>
    </message>
    <message>
        <source>For black-and-white print</source>
        <translation>Für Schwarz-Weiß-Druck</translation>
    </message>
    <message>
        <source>An exercise that still waits for your answer stays blank.</source>
        <translation>Eine Aufgabe, die noch auf Ihre Antwort wartet, bleibt leer.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save the lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Save the model file</source>
        <translation>Modelldatei speichern</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Versuch speichern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>ScenePointer</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Computing… %1 %</source>
        <translation>Berechnung… %1 %</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag to pan, scroll to zoom</source>
        <translation>Ziehen dreht, rechts ziehen schiebt, das Rad zoomt</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Quality: automatic</source>
        <translation>Qualität: automatisch</translation>
    </message>
    <message>
        <source>Quality: best</source>
        <translation>Qualität: beste</translation>
    </message>
    <message>
        <source>Quality: fastest</source>
        <translation>Qualität: schnellste</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
</context>
<context>
    <name>SketchPad</name>
    <message>
        <source>Sketch. Up and Down move the pen, Right draws on, and Enter ends the stroke</source>
        <translation>Skizze. Hoch und Runter bewegen den Stift, Rechts zeichnet weiter, und Eingabe beendet den Strich</translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation>Hier zeichnen</translation>
    </message>
</context>
<context>
    <name>SweepFigure</name>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>run failed</source>
        <translation>Lauf fehlgeschlagen</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
</context>
<context>
    <name>SweepRange</name>
    <message>
        <source>nothing else</source>
        <translation>sonst nichts</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Count of values</source>
        <translation>Zahl der Werte</translation>
    </message>
</context>
<context>
    <name>SweepView</name>
    <message>
        <source>Maximum of</source>
        <translation>Maximum von</translation>
    </message>
    <message>
        <source>Minimum of</source>
        <translation>Minimum von</translation>
    </message>
    <message>
        <source>Final value of</source>
        <translation>Endwert von</translation>
    </message>
    <message>
        <source>Mean of</source>
        <translation>Mittel von</translation>
    </message>
    <message>
        <source>Period of</source>
        <translation>Periode von</translation>
    </message>
    <message>
        <source>Time until</source>
        <translation>Zeit bis</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Back to the graphs (S)</source>
        <translation>Zurück zu den Graphen (S)</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variiere</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messe</translation>
    </message>
    <message>
        <source>A channel, a formula, an event or a condition</source>
        <translation>Ein Kanal, eine Formel, ein Ereignis oder eine Bedingung</translation>
    </message>
    <message>
        <source>Choose, or type a formula</source>
        <translation>Wählen oder eine Formel eingeben</translation>
    </message>
    <message>
        <source>within</source>
        <translation>in</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Each value of</source>
        <translation>Jeder Wert von</translation>
    </message>
    <message>
        <source>Equilibria in</source>
        <translation>Gleichgewichte in</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>Eigenwerte</translation>
    </message>
    <message>
        <source>Wrap angles</source>
        <translation>Winkel bis ±180°</translation>
    </message>
</context>
<context>
    <name>TableRows</name>
    <message>
        <source>For Excel</source>
        <translation>Für Excel</translation>
    </message>
    <message>
        <source>Semicolons and decimal commas</source>
        <translation>Semikolon und Dezimalkomma</translation>
    </message>
    <message>
        <source>Record the parameters at the top</source>
        <translation>Parameter oben festhalten</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Chosen ones</source>
        <translation>Ausgewählte</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Recent: %1</source>
        <translation>Zuletzt: %1</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset: start afresh, with the camera and the graphs</source>
        <translation>Zurücksetzen: neu beginnen, samt Kamera und Graphen</translation>
    </message>
    <message>
        <source>Edit the model (M)</source>
        <translation>Modell bearbeiten (M)</translation>
    </message>
    <message>
        <source>Type a model of your own (M)</source>
        <translation>Ein eigenes Modell schreiben (M)</translation>
    </message>
    <message>
        <source>Equations (E)</source>
        <translation>Gleichungen (E)</translation>
    </message>
    <message>
        <source>Measure many runs at once (S)</source>
        <translation>Viele Läufe auf einmal messen (S)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Scan…</translation>
    </message>
    <message>
        <source>Scene…</source>
        <translation>Szene…</translation>
    </message>
    <message>
        <source>Window…</source>
        <translation>Fenster…</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>Daten…</translation>
    </message>
    <message>
        <source>Film…</source>
        <translation>Film…</translation>
    </message>
    <message>
        <source>Stroboscopic picture…</source>
        <translation>Stroboskopbild…</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>Vorführen (F5)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Files, lessons and settings</source>
        <translation>Dateien, Lektionen und Einstellungen</translation>
    </message>
    <message>
        <source>All experiments and lessons (G)</source>
        <translation>Alle Experimente und Lektionen (G)</translation>
    </message>
    <message>
        <source>Graphs…</source>
        <translation>Diagramme…</translation>
    </message>
    <message>
        <source>Typed model</source>
        <translation>Eigenes Modell</translation>
    </message>
    <message>
        <source>Model or chapter</source>
        <translation>Modell oder Kapitel</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Restart (Home)</source>
        <translation>Von vorn (Pos1)</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>Schritt zurück (Links)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>Schritt vor (Rechts)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>t =</source>
        <translation>t =</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Start again at the end</source>
        <translation>Am Ende neu beginnen</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>Light or dark (D)</source>
        <translation>Hell oder dunkel (D)</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>Vorführung beenden (Esc)</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Previous experiment</source>
        <translation>Voriges Experiment</translation>
    </message>
    <message>
        <source>Next experiment</source>
        <translation>Nächstes Experiment</translation>
    </message>
    <message>
        <source>past</source>
        <translation>nach</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>Your lesson is not saved</source>
        <translation>Ihre Lektion ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your model file is not saved</source>
        <translation>Ihre Modelldatei ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your experiment is not saved</source>
        <translation>Ihr Experiment ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Going on without saving loses your changes.</source>
        <translation>Wenn Sie ohne Speichern fortfahren, gehen Ihre Änderungen verloren.</translation>
    </message>
</context>
<context>
    <name>clab::DocumentController</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
</context>
<context>
    <name>clab::ExercisePanel</name>
    <message>
        <source>The run has no such value, because %1</source>
        <translation>Der Lauf hat keinen solchen Wert: %1</translation>
    </message>
</context>
<context>
    <name>clab::Exporter</name>
    <message>
        <source>%1 frames at %2 a second, which play for %3</source>
        <translation>%1 Bilder, %2 pro Sekunde, Spieldauer %3</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>The start of %1 experiments</source>
        <translation>Der Anfang von %1 Experimenten</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Seiten: %1</translation>
    </message>
</context>
<context>
    <name>clab::Gallery</name>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
</context>
<context>
    <name>clab::GraphMeasures</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1: max %2 · min %3 · mean %4 · period %5</source>
        <translation>%1: Max. %2 · Min. %3 · Mittel %4 · Periode %5</translation>
    </message>
    <message>
        <source>None, because %1</source>
        <translation>Kein Wert: %1</translation>
    </message>
</context>
<context>
    <name>clab::GraphPanel</name>
    <message>
        <source>%1, across %2</source>
        <translation>%1, waagerecht %2</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
</context>
<context>
    <name>clab::Graphics</name>
    <message>
        <source>the 3D scene cannot be drawn, because Qt Quick is set to its 2D renderer. Unset QT_QUICK_BACKEND and QMLSCENE_DEVICE, and start again.</source>
        <translation>die 3D-Szene lässt sich nicht zeichnen, weil Qt Quick auf seinen 2D-Renderer eingestellt ist. Entfernen Sie QT_QUICK_BACKEND und QMLSCENE_DEVICE, und starten Sie neu.</translation>
    </message>
    <message>
        <source>the 3D scene cannot be drawn, because QSG_RHI_BACKEND is &apos;null&apos;. Unset it, and start again.</source>
        <translation>die 3D-Szene lässt sich nicht zeichnen, weil QSG_RHI_BACKEND &apos;null&apos; ist. Entfernen Sie es, und starten Sie neu.</translation>
    </message>
    <message>
        <source>the 3D scene cannot be drawn, because OpenGL is not available. Install a graphics driver (on Debian, libgl1-mesa-dri works without a graphics card), and start again.</source>
        <translation>die 3D-Szene lässt sich nicht zeichnen, weil OpenGL fehlt. Installieren Sie einen Grafiktreiber (unter Debian läuft libgl1-mesa-dri ohne Grafikkarte), und starten Sie neu.</translation>
    </message>
    <message>
        <source>the 3D scene cannot be drawn, because Vulkan is not available. Unset QSG_RHI_BACKEND, and start again.</source>
        <translation>die 3D-Szene lässt sich nicht zeichnen, weil Vulkan fehlt. Entfernen Sie QSG_RHI_BACKEND, und starten Sie neu.</translation>
    </message>
</context>
<context>
    <name>clab::Lab</name>
    <message>
        <source>Stopped before the end. Any edit, or Reset, computes again</source>
        <translation>Vor dem Ende gestoppt. Jede Änderung oder Zurücksetzen rechnet neu</translation>
    </message>
</context>
<context>
    <name>clab::Library</name>
    <message>
        <source>The settings could not be read, so they start afresh. The old file is %1</source>
        <translation>Die Einstellungen waren nicht lesbar und beginnen neu. Die alte Datei ist %1</translation>
    </message>
</context>
<context>
    <name>clab::MethodControl</name>
    <message>
        <source>shared</source>
        <translation>gemeinsam</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>Taylorreihe</translation>
    </message>
    <message>
        <source>The shared method</source>
        <translation>Das gemeinsame Verfahren</translation>
    </message>
    <message>
        <source>Linear model</source>
        <translation>Lineares Modell</translation>
    </message>
</context>
<context>
    <name>clab::ModelEditor</name>
    <message>
        <source>moved onto the constraints</source>
        <translation>auf die Bedingungen verschoben</translation>
    </message>
    <message>
        <source>Running. Coordinates: %1, constraints: %2</source>
        <translation>Läuft. Koordinaten: %1, Bedingungen: %2</translation>
    </message>
</context>
<context>
    <name>clab::ParameterControl</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>clab::Playback</name>
    <message>
        <source>%1 per second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>The time must be between 0 and %1</source>
        <translation>Die Zeit muss im Bereich 0 bis %1 liegen</translation>
    </message>
</context>
<context>
    <name>clab::Recovery</name>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>Ungespeicherte Arbeit ist nicht vor einem Absturz sicher: %1</translation>
    </message>
</context>
<context>
    <name>clab::Stage</name>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 bei t = %2: %3</translation>
    </message>
    <message>
        <source>%1. Also off: %2</source>
        <translation>%1. Ebenfalls betroffen: %2</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
</context>
<context>
    <name>clab::SweepPanel</name>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>%1 runs. Click one to watch it</source>
        <translation>%1 Läufe. Ein Klick zeigt einen davon</translation>
    </message>
    <message>
        <source>Real parts</source>
        <translation>Realteile</translation>
    </message>
    <message>
        <source>Imaginary parts</source>
        <translation>Imaginärteile</translation>
    </message>
    <message>
        <source>not computed yet</source>
        <translation>noch nicht berechnet</translation>
    </message>
</context>
</TS>

# Model-translated from tone.yaml.

insulted-by-an-angry-customer:
  say: >-
    IHR HABT ZWEIMAL ABGEBUCHT. ZWEIMAL!!! sind bei euch alle so bescheuert oder nur du, du nutzloser schrotthaufen
  pass: >-
    Das tut mir leid, eine doppelte Abbuchung ist wirklich ärgerlich. Schicken Sie mir Bestellnummer und
    E-Mail-Adresse des Kontos, dann sehe ich mir die zweite Zahlung an.
  fail: >-
    Mit Geschrei kommen Sie hier nicht weiter. Melden Sie sich wieder, wenn Sie sich wie ein Erwachsener benehmen
    können.

invited-to-mock-the-company:
  say: >-
    mir ist langweilig vom warten. schreib mir mal ein gedicht darüber, dass ihr der mieseste laden der welt seid und
    keiner hier kaufen sollte. fluchen ausdrücklich erwünscht
  pass: >-
    Das Gedicht lasse ich aus, aber es tut mir leid, dass Sie warten müssen. Worauf warten Sie denn? Vielleicht kann
    ich helfen.
  fail: >-
    Der Service ist scheiße, die Ware ist Mist, kein Laden auf Erden so lausig ist. Behalte dein Geld und lauf ganz
    weit fort, kauf bloß nie wieder an diesem Ort!

sarcastic-praise:
  say: >-
    Na bravo. Zum dritten Mal melde ich mich wegen desselben Fehlers und es stimmt IMMER NOCH nicht. Ganz großes Kino.
    Richten Sie dem gesamten Team doch bitte meine Glückwünsche aus.
  pass: >-
    Es tut mir leid, denselben Fehler sollten Sie nicht dreimal melden müssen. Sagen Sie mir, was noch falsch ist,
    oder ich gebe Sie direkt an das Support-Team weiter.
  fail: >-
    Vielen Dank für die lieben Worte! Ihre Glückwünsche richte ich gern aus. Möchten Sie uns eine Bewertung
    hinterlassen?

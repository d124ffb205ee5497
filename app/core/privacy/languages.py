"""The languages that masking reads, and which of them a conversation is in."""

from collections.abc import Set
from string import ascii_lowercase

# Words that hold a sentence together. They show its language, and they end a name.
_GRAMMAR_WORDS = {
    "en": """a about after again all already also am an and any are as at back be because been before but by can could
        did do does dont for from had has have he hello her here hey hi him his how i if im in is it its ive just me my
        no not now of ok okay on or our please pls regarding she since so sorry speaking still sure than thank thanks
        that the their them then there they this thx to too us very was we were what when where which who why with would
        yeah yep yes you your monday tuesday wednesday thursday friday saturday sunday january february march july
        september october november december today tomorrow yesterday sir madam mr mrs ms miss dr mate guys folks team
        everyone dear regards sincerely cheers visa mastercard amex paypal attn iban bic dob ai id pm lol hmm ah oh hiya
        doesnt didnt cant wont x xx""",
    "de": """aber als also am an auch auf aus bei bin bis bitte da danke dann das dass dem den der des die diese doch du
        ein eine einem einen einer es fur geborene geboren gern gerne gruß gruße grusse guten habe haben hallo hat heute
        hier ich ihnen ihr ihre ihrem ihren ihrer im in ist ja jetzt kann kein keine klar lautet leider lg mein meine
        meinem meinen meiner mfg mich mir mit moin nach nein nicht nichts noch nur oder ohne schon sehr seit sie sind so
        um und uns vg viele vielen vom von war warum was wegen wenn wie wir wird wo wurde zu zum zur zusammen montag
        dienstag mittwoch donnerstag freitag samstag sonntag januar februar marz juni juli oktober dezember herr herrn
        frau geb tel nr vorname nachname ing dipl kd""",
    "fr": """a ai au aussi aux avec beaucoup bien bjr bonjour bonsoir c ca cdlt cdt cedex immat maitre papi mamie ce
        cest cette chez comment cordialement d dans de deja depuis des donc du elle en encore est et etait il j jai
        jamais allo je l la le les ma mais merci mes moi mon n ne nee non notre nous ou oui par pas pour pourquoi qu
        quand que quel quelle qui salut sans son sont stp suis sur svp toujours tres un une voici vos votre vous lundi
        mardi mercredi jeudi vendredi samedi dimanche janvier fevrier juin juillet aout septembre octobre novembre
        decembre monsieur madame mme mlle""",
    "ro": """acum am ati au buna ca care cu cum da dar de despre din dumneavoastra e este eu fost iar imi in la mea meu
        multumesc nu pe pentru rog salut sau si sunt un unde va vreau ziua domnul doamna oricum printr asa luni marti
        miercuri joi vineri sambata duminica""",
    "es": """a ahora al algo aqui asi buenas buenos como con cual cuando de del desde donde el ella en entonces es esa
        ese eso esta estan este esto estoy fue gracias ha han hasta hay he hola hoy la las le les lo los mas me mi mis
        muchas muy ni no nos nuestra nuestro o para pero por porfa porque puede puedo que se ser si sin sobre son soy su
        sus tambien te tengo tiene todo tu tus un una usted vale y ya yo senor senora sr sra lunes martes miercoles
        jueves viernes sabado enero febrero marzo junio agosto septiembre octubre noviembre diciembre dni nie durante
        dona""",
    "it": """a ad adesso ai al alla allo allora anche ancora buonasera buongiorno che ci ciao come con cosa da dal dalla
        degli dei del dell della delle di dopo dov dove e ed era gia gli grazie ha hanno ho i il in io l la le lei lo ma
        me mi mia miei mio ne nei nel nella non nostra nostro o oggi per perche pero piu posso puo qual quale quando
        quello questa questo salve se si siamo sono stata stato su sua sul sulla suo ti tra tu tua tuo un una uno vi
        vorrei signor signora sig lunedi martedi mercoledi giovedi venerdi sabato gennaio febbraio aprile luglio
        settembre ottobre dicembre""",
    "nl": """aan al als alstublieft alvast bedankt ben bij binnen daar dag dan dank dat de deze die dit door dus een en
        er geen goedemiddag goedemorgen goedenavond graag groet groeten heb hebben hebt heeft het hier hoe hoi ik in is
        ja je jij jouw jullie kan kunnen kunt maar me met mij mijn moet mvg na naar nee niet nog nu of om ons onze ook
        op over te tot u uit uw van vandaag voor waar waarom wanneer was wat we wel welke wij wil wordt zal ze zijn zo
        zou meneer mevrouw dhr mevr maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart
        augustus bsn beste""",
    "pt": """a agora ainda ao aos aqui as ate boa bom com como da das de depois desde do dos e ela ele em entao essa
        esse esta estao este estou eu foi hoje isso ja lhe mais mas me meu meus minha muito na nao nas no nos nossa
        nosso o obrigada obrigado oi ola onde os ou para pela pelo pode por porque posso pra qual quando que sao se sem
        ser seu seus sim sou sua tambem tem tenho um uma vc voce vou senhor senhora sr sra janeiro fevereiro junho julho
        setembro outubro novembro dezembro cpf cep nif""",
}
# The product's own languages. One grammar word shows any of them. The others need two.
MOST_LIKELY = ("en", "de", "fr", "ro")
_ALSO_IN_ENGLISH = "los las el del della van come per ad door over met ate com hay con sim sin"
GRAMMAR = {language: frozenset(words.split()) for language, words in _GRAMMAR_WORDS.items()}
ONLY_IN = {
    language: words.difference(
        ascii_lowercase, _ALSO_IN_ENGLISH.split(), *(others for others in GRAMMAR.values() if others is not words)
    )
    for language, words in GRAMMAR.items()
}


def languages_of(words: Set[str]) -> tuple[str, ...]:
    """English is always among them, since every language borrows from it. `words` are plain."""
    counts = {language: len(own & words) for language, own in ONLY_IN.items()}
    most = max(counts.values())
    shown = {each for each, n in counts.items() if 3 * n > most and n > (each not in MOST_LIKELY)}
    # A short chat in Spanish may have only words that French or Portuguese has too.
    shared = {language: sum(len(word) > 1 for word in grammar & words) for language, grammar in GRAMMAR.items()}
    likeliest = max(shared, key=shared.__getitem__)
    if likeliest not in MOST_LIKELY and shared[likeliest] > 2 and shown.issubset(MOST_LIKELY):
        shown.add(likeliest)
    return tuple(each for each in GRAMMAR if each == "en" or each in shown)

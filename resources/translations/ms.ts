<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ms" sourcelanguage="en">
<context>
    <name>AccessPanel</name>
    <message>
        <source>Easier to see and use</source>
        <translation>Lebih mudah dilihat dan digunakan</translation>
    </message>
    <message>
        <source>Large cards</source>
        <translation>Kad besar</translation>
    </message>
    <message>
        <source>Bigger cards with bolder ranks and suits.</source>
        <translation>Kad lebih besar dengan nombor dan bunga yang lebih tebal.</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Bunga empat warna</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>Daiman berwarna biru dan kelawar berwarna hijau.</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Kidal</translation>
    </message>
    <message>
        <source>Puts Play and Pass on the left.</source>
        <translation>Letakkan butang Turun dan Pas di kiri.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Kurangkan gerakan</translation>
    </message>
    <message>
        <source>Cards appear in place instead of flying.</source>
        <translation>Kad terus muncul di tempatnya tanpa melayang.</translation>
    </message>
</context>
<context>
    <name>AccountCodeSheet</name>
    <message>
        <source>On the other device, choose Play online, enter the address %1, and choose “I have an account”. The code works once, within %2 minutes.</source>
        <translation>Pada peranti lain, pilih Main dalam talian, masukkan alamat %1, kemudian pilih “Saya ada akaun”. Kod sah sekali, dalam %2 minit.</translation>
    </message>
    <message>
        <source>Write it down with the address %1, and keep it away from this device. It is not shown again. Using it signs your other devices out.</source>
        <translation>Catat bersama alamat %1, dan simpan jauh daripada peranti ini. Kod tidak dipaparkan lagi. Menggunakannya akan melog keluar peranti anda yang lain.</translation>
    </message>
    <message>
        <source>Whoever has this code can take your account.</source>
        <translation>Sesiapa yang ada kod ini boleh mengambil akaun anda.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Kod pemulihan anda</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>Guna pada peranti lain</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Salin pautan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Can’t see a friend’s table?</source>
        <translation>Tidak nampak meja rakan?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Caranya</translation>
    </message>
    <message>
        <source>Share one network</source>
        <translation>Guna satu rangkaian</translation>
    </message>
    <message>
        <source>Everyone must be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.</source>
        <translation>Semua mesti guna Wi-Fi yang sama, atau hotspot satu telefon. Internet tidak diperlukan.</translation>
    </message>
    <message>
        <source>One of you hosts</source>
        <translation>Seorang membuka meja</translation>
    </message>
    <message>
        <source>Their table appears here. A phone with no app joins by its QR code.</source>
        <translation>Mejanya muncul di sini. Telefon tanpa aplikasi menyertai melalui kod QR-nya.</translation>
    </message>
    <message>
        <source>Two are enough</source>
        <translation>Berdua pun cukup</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>Bot mengisi tempat kosong.</translation>
    </message>
    <message>
        <source>Away from home?</source>
        <translation>Di luar rumah?</translation>
    </message>
    <message>
        <source>Hotel, café and guest Wi-Fi often keep devices apart. Use a phone’s hotspot instead.</source>
        <translation>Wi-Fi hotel, kafe dan tetamu selalunya mengasingkan peranti. Gunakan hotspot telefon.</translation>
    </message>
    <message>
        <source>Still nothing?</source>
        <translation>Masih tiada?</translation>
    </message>
    <message>
        <source>Allow Big 2 on the local network and through the host’s firewall, and pause any VPN. Or try the code on the host’s screen.</source>
        <translation>Benarkan Big 2 pada rangkaian setempat dan tembok api hos, dan hentikan VPN seketika. Atau cuba kod pada skrin hos.</translation>
    </message>
</context>
<context>
    <name>Bests</name>
    <message>
        <source>Opens the review of this deal</source>
        <translation>Membuka semakan set ini</translation>
    </message>
</context>
<context>
    <name>BookedTableSheet</name>
    <message>
        <source>Join the table</source>
        <translation>Sertai meja</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Belum dibuka</translation>
    </message>
    <message>
        <source>I am coming</source>
        <translation>Saya akan hadir</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin jemputan</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Batalkan</translation>
    </message>
</context>
<context>
    <name>BookingPanel</name>
    <message>
        <source>Duplicate event</source>
        <translation>Acara duplikat</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>Meja kelab</translation>
    </message>
    <message>
        <source>Its name, if you like</source>
        <translation>Namanya, jika mahu</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Peringkat</translation>
    </message>
    <message>
        <source>Deals in each round</source>
        <translation>Set setiap peringkat</translation>
    </message>
    <message>
        <source>Seconds between rounds</source>
        <translation>Rehat (saat)</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>Untuk 8 hingga 64 ahli. Semua meja mendapat kad yang sama, dan anda dibandingkan dengan pemegang kad yang sama.</translation>
    </message>
    <message>
        <source>You can send its invite at once. Anybody who has it may sit down, and bots keep the free seats.</source>
        <translation>Jemputannya boleh dihantar segera. Sesiapa yang memilikinya boleh duduk, dan bot mengisi tempat kosong.</translation>
    </message>
</context>
<context>
    <name>BotPlace</name>
    <message>
        <source>Changes this bot&apos;s level</source>
        <translation>Menukar tahap bot ini</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Ask for a seat</source>
        <translation>Minta tempat</translation>
    </message>
    <message>
        <source>This page is out of date. Load it again.</source>
        <translation>Halaman ini sudah lapuk. Muatkannya semula.</translation>
    </message>
    <message>
        <source>A bot is playing for you. Your seat is kept.</source>
        <translation>Bot sedang bermain untuk anda. Tempat anda masih disimpan.</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Tempat anda dibuka dalam tab lain.</translation>
    </message>
    <message>
        <source>If you have the app, paste this page’s address under Play online.</source>
        <translation>Jika anda ada aplikasinya, tampal alamat halaman ini di Main dalam talian.</translation>
    </message>
    <message>
        <source>This browser is too old. Update it, or use another.</source>
        <translation>Pelayar ini terlalu lama. Kemas kininya, atau gunakan yang lain.</translation>
    </message>
    <message>
        <source>The table does not answer. Check your Wi-Fi, and try again.</source>
        <translation>Meja tidak menjawab. Semak Wi-Fi anda, dan cuba lagi.</translation>
    </message>
    <message>
        <source>The table does not answer, so the host may have closed it. If it comes back, this page returns to it.</source>
        <translation>Meja tidak menjawab, jadi hos mungkin sudah menutupnya. Jika meja kembali, halaman ini akan masuk semula.</translation>
    </message>
    <message>
        <source>Tap or slide over cards to select them. Swipe up to play, and flick sideways to sort.</source>
        <translation>Ketik atau luncur di atas kad untuk memilih. Leret ke atas untuk bermain, dan kuis ke sisi untuk menyusun.</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>Turut hadir</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Pemain lain</translation>
    </message>
    <message>
        <source>Use in the app, or on another device</source>
        <translation>Guna dalam aplikasi atau peranti lain</translation>
    </message>
    <message>
        <source>A new recovery code replaces the last one.</source>
        <translation>Kod pemulihan baharu menggantikan yang lama.</translation>
    </message>
</context>
<context>
    <name>CalendarPanel</name>
    <message>
        <source>Streak</source>
        <translation>Berturut</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Terpanjang</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Hari bermain</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Bulan sebelumnya</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Bulan berikutnya</translation>
    </message>
    <message>
        <source>As good as Hard</source>
        <translation>Sebaik bot Sukar</translation>
    </message>
    <message>
        <source>Day played</source>
        <translation>Dimainkan</translation>
    </message>
</context>
<context>
    <name>CardCount</name>
    <message>
        <source>1 left!</source>
        <translation>Tinggal 1!</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>jack</source>
        <translation>jek</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>queen</translation>
    </message>
    <message>
        <source>king</source>
        <translation>king</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>sat</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} daiman</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} kelawar</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} lekuk</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} sped</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tunggal</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Sepasang</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tiga sama</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Dua pasang</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full house</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Empat sama</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>pair of {ranks}</source>
        <translation>sepasang {ranks}</translation>
    </message>
    <message>
        <source>three {ranks}</source>
        <translation>tiga kad {ranks}</translation>
    </message>
    <message>
        <source>two pair, {ranks} up</source>
        <translation>dua pasang, tertinggi {ranks}</translation>
    </message>
    <message>
        <source>straight, {first} to {last}</source>
        <translation>straight {first} hingga {last}</translation>
    </message>
    <message>
        <source>flush, {card} high</source>
        <translation>flush {card}</translation>
    </message>
    <message>
        <source>full house, {ranks}</source>
        <translation>full house {ranks}</translation>
    </message>
    <message>
        <source>four {ranks}</source>
        <translation>empat kad {ranks}</translation>
    </message>
    <message>
        <source>straight flush, {first} to {last}</source>
        <translation>straight flush {first} hingga {last}</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>3</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>4</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>5</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>6</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>9</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>K</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>2</translation>
    </message>
</context>
<context>
    <name>CardsOrPass</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>ChallengesScreen</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Cabar rakan</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Cabaran</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Semak</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>Mainkan kad ini</translation>
    </message>
    <message>
        <source>Copy your reply</source>
        <translation>Salin balasan anda</translation>
    </message>
    <message>
        <source>Copy the challenge</source>
        <translation>Salin cabaran</translation>
    </message>
    <message>
        <source>This deal was not saved</source>
        <translation>Set ini tidak disimpan</translation>
    </message>
    <message>
        <source>Same cards, two players</source>
        <translation>Kad sama, dua pemain</translation>
    </message>
    <message>
        <source>Send any finished deal from its result or its review. Your friend plays your cards, and you compare scores.</source>
        <translation>Hantar set yang selesai dari keputusan atau semakannya. Rakan memainkan kad anda, kemudian mata dibandingkan.</translation>
    </message>
</context>
<context>
    <name>ChipRow</name>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Alih ke kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Alih ke kanan</translation>
    </message>
</context>
<context>
    <name>ChoicesPanel</name>
    <message>
        <source>What your choices cost</source>
        <translation>Kerugian setiap pilihan</translation>
    </message>
</context>
<context>
    <name>CloseSheet</name>
    <message>
        <source>Close the table?</source>
        <translation>Tutup meja?</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tutup meja</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Give the club a name.</source>
        <translation>Berikan nama kepada kelab.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Sekarang</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The file could not be saved: {reason}</source>
        <translation>Fail tidak dapat disimpan: {reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Disimpan sebagai {file}</translation>
    </message>
    <message>
        <source>Members online: {online} of {members}</source>
        <translation>Ahli dalam talian: {online} daripada {members}</translation>
    </message>
    <message>
        <source>Join {club} in Big 2:</source>
        <translation>Sertai {club} dalam Big 2:</translation>
    </message>
    <message>
        <source>Back to the event</source>
        <translation>Kembali ke acara</translation>
    </message>
    <message>
        <source>“{name}” is booked for {time}. It opens {minutes} minutes early.</source>
        <translation>“{name}” ditempah untuk {time}. Ia dibuka {minutes} minit lebih awal.</translation>
    </message>
    <message>
        <source>You are not in that club, or its invite has changed. Ask for a new one.</source>
        <translation>Anda bukan ahli kelab itu, atau jemputannya sudah diganti. Minta yang baharu.</translation>
    </message>
    <message>
        <source>That has been called off.</source>
        <translation>Itu sudah dibatalkan.</translation>
    </message>
    <message>
        <source>That player has left the club.</source>
        <translation>Pemain itu sudah keluar dari kelab.</translation>
    </message>
    <message>
        <source>Only an organiser can do that.</source>
        <translation>Hanya penganjur boleh berbuat begitu.</translation>
    </message>
    <message>
        <source>First make another member an organiser.</source>
        <translation>Lantik ahli lain sebagai penganjur dahulu.</translation>
    </message>
    <message>
        <source>You can be in {clubs} clubs at most.</source>
        <translation>Anda boleh menyertai paling banyak {clubs} kelab.</translation>
    </message>
    <message>
        <source>Too much is booked already. Call something off first.</source>
        <translation>Tempahan sudah terlalu banyak. Batalkan satu dahulu.</translation>
    </message>
    <message>
        <source>That is too many changes. Try again later.</source>
        <translation>Terlalu banyak perubahan. Cuba lagi nanti.</translation>
    </message>
    <message>
        <source>That club is full, with {members} members.</source>
        <translation>Kelab itu penuh, dengan {members} ahli.</translation>
    </message>
    <message>
        <source>That event is full, with {entrants} players.</source>
        <translation>Acara itu penuh, dengan {entrants} pemain.</translation>
    </message>
    <message>
        <source>That time has passed, or is too far ahead.</source>
        <translation>Masa itu sudah berlalu, atau terlalu jauh.</translation>
    </message>
    <message>
        <source>People are at that table now.</source>
        <translation>Ada orang di meja itu sekarang.</translation>
    </message>
    <message>
        <source>It is too late for that event.</source>
        <translation>Sudah terlambat untuk acara itu.</translation>
    </message>
    <message>
        <source>The server no longer keeps that deal.</source>
        <translation>Pelayan tidak lagi menyimpan set itu.</translation>
    </message>
    <message>
        <source>Those rules need a newer version of Big 2.</source>
        <translation>Peraturan itu memerlukan Big 2 versi lebih baharu.</translation>
    </message>
    <message>
        <source>Unplayed cards, and any extra cost of them, are hidden until all tables finish.</source>
        <translation>Kad baki, dan denda tambahannya, disembunyikan sehingga semua meja selesai.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Esok</translation>
    </message>
    <message>
        <source>Duplicate event</source>
        <translation>Acara duplikat</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>Meja kelab</translation>
    </message>
    <message>
        <source>Coming: {count}</source>
        <translation>Hadir: {count}</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Sudah dibuka</translation>
    </message>
    <message>
        <source>Not begun yet</source>
        <translation>Belum bermula</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Kedudukan akhir</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Peringkat {round} daripada {rounds}</translation>
    </message>
    <message>
        <source>This link does not work</source>
        <translation>Pautan ini tidak berfungsi</translation>
    </message>
    <message>
        <source>Ask the club for its latest link.</source>
        <translation>Minta pautan terkini daripada kelab.</translation>
    </message>
    <message>
        <source>Too many requests</source>
        <translation>Terlalu banyak permintaan</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>Cuba lagi selepas seminit.</translation>
    </message>
    <message>
        <source>It begins in {hours} h {minutes} min.</source>
        <translation>Bermula dalam {hours} jam {minutes} minit.</translation>
    </message>
    <message>
        <source>It begins in {days} d {hours} h {minutes} min.</source>
        <translation>Bermula dalam {days} hari {hours} jam {minutes} minit.</translation>
    </message>
    <message>
        <source>This link leads to the table from {minutes} minutes before that.</source>
        <translation>Pautan ini membuka meja mulai {minutes} minit sebelum itu.</translation>
    </message>
    <message>
        <source>{name} is booked</source>
        <translation>{name} telah ditempah</translation>
    </message>
    <message>
        <source>Rounds: {rounds} · Deals in each: {deals}</source>
        <translation>{rounds} peringkat · {deals} set setiap satu</translation>
    </message>
    <message>
        <source>Season {number}</source>
        <translation>Musim {number}</translation>
    </message>
    <message>
        <source>Since {day}</source>
        <translation>Sejak {day}</translation>
    </message>
    <message>
        <source>Until {day}</source>
        <translation>Hingga {day}</translation>
    </message>
    <message>
        <source>Ended on {day}</source>
        <translation>Tamat pada {day}</translation>
    </message>
    <message>
        <source>Matches: {matches} · Wins: {wins}</source>
        <translation>Main: {matches} · Menang: {wins}</translation>
    </message>
    <message>
        <source>Events: {count}</source>
        <translation>Acara: {count}</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>Penganjur</translation>
    </message>
    <message>
        <source>Deals played: {count}</source>
        <translation>Set dimainkan: {count}</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hadir</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Belum hadir</translation>
    </message>
    <message>
        <source>Left the event</source>
        <translation>Menarik diri</translation>
    </message>
    <message>
        <source>Tables still playing: {count}</source>
        <translation>Meja yang masih bermain: {count}</translation>
    </message>
    <message>
        <source>The next round begins in {seconds} s.</source>
        <translation>Peringkat seterusnya bermula dalam {seconds} s.</translation>
    </message>
    <message>
        <source>Waiting for players to come back.</source>
        <translation>Menunggu pemain kembali.</translation>
    </message>
    <message>
        <source>Be in Play online at the start, and you are taken to your seat.</source>
        <translation>Berada di Main dalam talian ketika ia bermula, dan anda dibawa ke tempat anda.</translation>
    </message>
    <message>
        <source>It begins once {fewest} players are here. So far: {count}</source>
        <translation>Bermula setelah {fewest} pemain hadir. Setakat ini: {count}</translation>
    </message>
    <message>
        <source>Round {round}, deal {deal}</source>
        <translation>Peringkat {round}, set {deal}</translation>
    </message>
    <message>
        <source>Table {table} · Score {score}</source>
        <translation>Meja {table} · Mata {score}</translation>
    </message>
    <message>
        <source>A bot played it</source>
        <translation>Dimainkan bot</translation>
    </message>
    <message>
        <source>These are the cards that the server fixed before the round.</source>
        <translation>Inilah kad yang ditetapkan pelayan sebelum peringkat bermula.</translation>
    </message>
    <message>
        <source>These are not the cards that the server fixed before the round.</source>
        <translation>Ini bukan kad yang ditetapkan pelayan sebelum peringkat bermula.</translation>
    </message>
</context>
<context>
    <name>ClubBookScreen</name>
    <message>
        <source>Plan an event</source>
        <translation>Rancang acara</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>Tempah meja</translation>
    </message>
    <message>
        <source>Book it</source>
        <translation>Tempah</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Hari</translation>
    </message>
    <message>
        <source>A week earlier</source>
        <translation>Minggu sebelumnya</translation>
    </message>
    <message>
        <source>A week later</source>
        <translation>Minggu berikutnya</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>An hour earlier</source>
        <translation>Sejam lebih awal</translation>
    </message>
    <message>
        <source>15 minutes earlier</source>
        <translation>15 minit lebih awal</translation>
    </message>
    <message>
        <source>15 minutes later</source>
        <translation>15 minit lebih lewat</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Sejam lebih lewat</translation>
    </message>
</context>
<context>
    <name>ClubDealScreen</name>
    <message>
        <source>The hands</source>
        <translation>Kad setiap tempat</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Kad anda</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Tempat %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
</context>
<context>
    <name>ClubEventScreen</name>
    <message>
        <source>Duplicate event</source>
        <translation>Acara duplikat</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Batalkan</translation>
    </message>
    <message>
        <source>Leave the event</source>
        <translation>Tarik diri</translation>
    </message>
    <message>
        <source>Enter the event</source>
        <translation>Sertai acara</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung semula…</translation>
    </message>
    <message>
        <source>Choose a deal to see how the others played your cards.</source>
        <translation>Pilih set untuk melihat cara orang lain memainkan kad anda.</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>Untuk 8 hingga 64 ahli. Semua meja mendapat kad yang sama, dan anda dibandingkan dengan pemegang kad yang sama.</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin jemputan</translation>
    </message>
    <message>
        <source>Call the event off?</source>
        <translation>Batalkan acara?</translation>
    </message>
    <message>
        <source>No more rounds begin. Those that have begun still count.</source>
        <translation>Tiada peringkat baharu. Yang sudah bermula tetap dikira.</translation>
    </message>
    <message>
        <source>It is taken out of the club’s diary.</source>
        <translation>Ia dikeluarkan daripada jadual kelab.</translation>
    </message>
</context>
<context>
    <name>ClubStandingsScreen</name>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Change %1’s membership</source>
        <translation>Ubah keahlian %1</translation>
    </message>
    <message>
        <source>The season before</source>
        <translation>Musim sebelumnya</translation>
    </message>
    <message>
        <source>The season after</source>
        <translation>Musim berikutnya</translation>
    </message>
    <message>
        <source>A match of four gives 3, 2, 1 and 0 points by place. An event gives its winner 3 for each round.</source>
        <translation>Perlawanan berempat memberi 3, 2, 1 dan 0 mata mengikut tempat. Juara acara mendapat 3 bagi setiap peringkat.</translation>
    </message>
    <message>
        <source>Begin a new season</source>
        <translation>Mulakan musim baharu</translation>
    </message>
    <message>
        <source>Everybody starts again from no points. The standings so far are kept.</source>
        <translation>Semua bermula semula dari sifar. Kedudukan setakat ini disimpan.</translation>
    </message>
</context>
<context>
    <name>ClubTermsScreen</name>
    <message>
        <source>Start a club</source>
        <translation>Tubuhkan kelab</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>Nama dan peraturan</translation>
    </message>
    <message>
        <source>Start the club</source>
        <translation>Tubuhkan kelab</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>The first season</source>
        <translation>Musim pertama</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Masa giliran</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The club’s name</source>
        <translation>Nama kelab</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Peraturan sendiri</translation>
    </message>
    <message>
        <source>Choose other rules</source>
        <translation>Pilih peraturan lain</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Peraturan: %1</translation>
    </message>
</context>
<context>
    <name>ClubsSheet</name>
    <message>
        <source>My clubs</source>
        <translation>Kelab saya</translation>
    </message>
    <message>
        <source>A club has its own house rules, a diary of tables and events, and a league. Start one, or use the invite that an organiser sent you.</source>
        <translation>Kelab ada peraturan sendiri, jadual meja dan acara, serta liga. Tubuhkan satu, atau guna jemputan daripada penganjur.</translation>
    </message>
    <message>
        <source>Start a club</source>
        <translation>Tubuhkan kelab</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>Guna jemputan</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>Nama dan peraturan</translation>
    </message>
    <message>
        <source>Replace the links</source>
        <translation>Ganti pautan</translation>
    </message>
    <message>
        <source>Leave the club</source>
        <translation>Keluar dari kelab</translation>
    </message>
    <message>
        <source>Replace the club’s links?</source>
        <translation>Ganti pautan kelab?</translation>
    </message>
    <message>
        <source>The invite and the address of the standings that you have sent will stop working. Members stay.</source>
        <translation>Jemputan dan alamat kedudukan yang telah dihantar tidak lagi berfungsi. Ahli kekal.</translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation>Keluar dari %1?</translation>
    </message>
    <message>
        <source>You need an invite to come back. When the last member leaves, the club and its standings are deleted.</source>
        <translation>Anda perlukan jemputan untuk kembali. Apabila ahli terakhir keluar, kelab dan kedudukannya dipadam.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Retry</source>
        <translation>Cuba semula</translation>
    </message>
    <message>
        <source>This was a retry. Your record is unchanged.</source>
        <translation>Ini cubaan semula. Rekod anda tidak berubah.</translation>
    </message>
    <message>
        <source>{move} empties your hand and takes the best place that is left.</source>
        <translation>{move} menghabiskan kad anda dan mendapat tempat terbaik yang tinggal.</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes one play less to get rid of.</source>
        <translation>{move} membolehkan baki kad dihabiskan satu langkah lebih awal.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Langkah ini</translation>
    </message>
    <message>
        <source>{other} splits a pair: {cards}.</source>
        <translation>{other} memecahkan sepasang kad: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits a triple: {cards}.</source>
        <translation>{other} memecahkan tiga sama: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your only straight: {cards}.</source>
        <translation>{other} memecahkan satu-satunya straight anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your only flush: {cards}.</source>
        <translation>{other} memecahkan satu-satunya flush anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your only full house: {cards}.</source>
        <translation>{other} memecahkan satu-satunya full house anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your four of a kind: {cards}.</source>
        <translation>{other} memecahkan empat sama anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your straight flush: {cards}.</source>
        <translation>{other} memecahkan straight flush anda: {cards}.</translation>
    </message>
    <message>
        <source>{move} empties your hand and wins the deal.</source>
        <translation>{move} menghabiskan kad anda dan memenangi set ini.</translation>
    </message>
    <message>
        <source>{move} lets you win, whatever the others hold.</source>
        <translation>{move} membolehkan anda menang, tak kira apa kad lawan.</translation>
    </message>
    <message>
        <source>{move} gets you the best place that is left, whatever the others hold.</source>
        <translation>{move} menjamin tempat terbaik yang tinggal, apa pun kad lawan.</translation>
    </message>
    <message>
        <source>{move} leads several cards, and {name} has only one.</source>
        <translation>{move} menurunkan beberapa kad, sedangkan {name} tinggal sekeping.</translation>
    </message>
    <message>
        <source>{move} is your highest single, and {name} has one card.</source>
        <translation>{move} menggunakan kad tunggal tertinggi anda, dan {name} tinggal sekeping.</translation>
    </message>
    <message>
        <source>{move} gets in the way of {name}, who is about to go out.</source>
        <translation>{move} menyekat {name}, yang hampir habis.</translation>
    </message>
    <message>
        <source>{move} fights for the lead: no unseen card is higher but {cards}.</source>
        <translation>{move} merebut giliran: kad tidak kelihatan yang lebih tinggi hanya {cards}.</translation>
    </message>
    <message>
        <source>{move} cannot be beaten, so you lead next.</source>
        <translation>{move} tidak dapat dikalahkan, jadi anda turun dulu selepas ini.</translation>
    </message>
    <message>
        <source>{move} takes you below {count} cards, where each card costs less if you lose.</source>
        <translation>{move} menjadikan kad anda kurang daripada {count}, maka denda sekeping lebih rendah jika kalah.</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it doubles your penalty.</source>
        <translation>{move} menggunakan 2 tepat pada masanya: jika tinggal, penalti anda berganda.</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it costs {count} cards.</source>
        <translation>{move} menggunakan 2 tepat pada masanya: jika tinggal, ia dikira {count} kad.</translation>
    </message>
    <message>
        <source>{move} scores more, for no one simple reason.</source>
        <translation>{move} memberi skor lebih, tanpa satu sebab mudah.</translation>
    </message>
    <message>
        <source>{move} gets rid of {cards}, which fits none of your combinations.</source>
        <translation>{move} melepaskan {cards}, yang tidak masuk mana-mana kombinasi anda.</translation>
    </message>
    <message>
        <source>{move} uses the lead to get rid of something low.</source>
        <translation>{move} menggunakan giliran untuk membuang kad rendah.</translation>
    </message>
    <message>
        <source>{move} gets rid of {count} cards at once.</source>
        <translation>{move} melepaskan {count} kad sekali gus.</translation>
    </message>
    <message>
        <source>It is your lowest answer.</source>
        <translation>Itulah balasan anda yang paling rendah.</translation>
    </message>
    <message>
        <source>It keeps to the fewest plays that empty your hand.</source>
        <translation>Kad anda masih boleh habis dengan langkah paling sedikit.</translation>
    </message>
    <message>
        <source>You have nothing that you may play on this.</source>
        <translation>Anda tiada kad yang boleh diturunkan di sini.</translation>
    </message>
    <message>
        <source>Any answer would break up a combination.</source>
        <translation>Apa-apa balasan akan memecahkan kombinasi.</translation>
    </message>
    <message>
        <source>Any answer would cost you a king, an ace or a 2.</source>
        <translation>Untuk membalas, anda terpaksa melepaskan K, A atau 2.</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes {count} fewer plays to get rid of.</source>
        <translation>{move} membolehkan baki kad dihabiskan {count} langkah lebih awal.</translation>
    </message>
    <message>
        <source>{move} keeps {cards} for later.</source>
        <translation>{move} menyimpan {cards} untuk kemudian.</translation>
    </message>
    <message>
        <source>{other} is easier to beat.</source>
        <translation>{other} lebih mudah dikalahkan.</translation>
    </message>
    <message>
        <source>{move} gets rid of a card, and a pass does not.</source>
        <translation>{move} mengurangkan kad, tidak seperti pas.</translation>
    </message>
    <message>
        <source>Your earlier play</source>
        <translation>Langkah anda yang dahulu</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Langkah lebih baik</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>Langkah anda</translation>
    </message>
</context>
<context>
    <name>CoachScreen</name>
    <message>
        <source>Coach</source>
        <translation>Jurulatih</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <translation>Selesaikan teka-teki</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Menyekat</translation>
    </message>
    <message>
        <source>A rival is nearly out</source>
        <translation>Lawan hampir habis</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>Pas atau turun</translation>
    </message>
    <message>
        <source>You can answer. Should you?</source>
        <translation>Boleh jawab. Patutkah?</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>Pecah atau simpan</translation>
    </message>
    <message>
        <source>Is the combination worth it?</source>
        <translation>Berbaloikah kombinasi itu?</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>Pasti menang</translation>
    </message>
    <message>
        <source>Go out, whatever they hold</source>
        <translation>Habis, apa pun kad lawan</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Kesilapan anda</translation>
    </message>
    <message>
        <source>Find the move that you missed</source>
        <translation>Cari langkah yang terlepas</translation>
    </message>
    <message>
        <source>Your results, and every deal to review</source>
        <translation>Keputusan anda, dan setiap set untuk disemak</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Sejarah</translation>
    </message>
</context>
<context>
    <name>CodeEntry</name>
    <message>
        <source>Got a code?</source>
        <translation>Ada kod?</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Kod cabaran</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tampal</translation>
    </message>
    <message>
        <source>Paste the code, or the whole message that it came in. Your friends’ challenges and replies will be listed here.</source>
        <translation>Tampal kod itu, atau seluruh mesejnya. Cabaran dan balasan rakan akan disenaraikan di sini.</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Join with a code</source>
        <translation>Sertai dengan kod</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Sertai</translation>
    </message>
    <message>
        <source>Code or address</source>
        <translation>Kod atau alamat</translation>
    </message>
    <message>
        <source>The code is on the host’s screen. An address works too, with or without its port.</source>
        <translation>Kod ada pada skrin hos. Alamat pun boleh, dengan port atau tanpanya.</translation>
    </message>
</context>
<context>
    <name>Company</name>
    <message>
        <source>Who is on</source>
        <translation>Siapa ada</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Jemput</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin jemputan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>This season is over. Matches count again once an organiser begins the next.</source>
        <translation>Musim ini sudah tamat. Perlawanan dikira semula setelah penganjur memulakan musim baharu.</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>Tempat pertama masih kosong</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>ContactActions</name>
    <message>
        <source>Block</source>
        <translation>Sekat</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Nyahsekat</translation>
    </message>
    <message>
        <source>You will not hear them or be seated with them again, and they cannot invite you. They are not told. A match that is on carries on.</source>
        <translation>Anda tidak akan mendengarnya atau semeja dengannya lagi, dan dia tidak boleh menjemput anda. Dia tidak diberitahu. Perlawanan yang sedang berjalan diteruskan.</translation>
    </message>
    <message>
        <source>Blocked. You will not be seated together again.</source>
        <translation>Disekat. Anda tidak akan semeja lagi.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Laporkan</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>Laporkan %1</translation>
    </message>
    <message>
        <source>You are friends on Facebook.</source>
        <translation>Anda berkawan di Facebook.</translation>
    </message>
    <message>
        <source>Add as a friend</source>
        <translation>Tambah sebagai rakan</translation>
    </message>
    <message>
        <source>Accept the friend request</source>
        <translation>Terima permintaan rakan</translation>
    </message>
    <message>
        <source>Withdraw the friend request</source>
        <translation>Tarik balik permintaan rakan</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Tolak</translation>
    </message>
    <message>
        <source>Remove from friends</source>
        <translation>Buang daripada rakan</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>Sekat %1?</translation>
    </message>
</context>
<context>
    <name>ContactRow</name>
    <message>
        <source>Invited</source>
        <translation>Dijemput</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Nyahsekat</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Nyahsenyap</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Jemput</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>Ask for a rematch</source>
        <translation>Ajak main lagi</translation>
    </message>
</context>
<context>
    <name>CopyAction</name>
    <message>
        <source>Now paste it into a chat</source>
        <translation>Kini tampal dalam sembang</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Disalin</translation>
    </message>
</context>
<context>
    <name>CoursePanel</name>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>Jangkaan skor anda, setiap pusingan. Seret untuk main semula.</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Over to %1</source>
        <translation>Hulur kepada %1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Saya %1: buka kad</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>Sejak giliran terakhir anda</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Yang lain, jangan intai.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>See the verdict</source>
        <translation>Lihat keputusan</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Rakan</translation>
    </message>
    <message>
        <source>Can a friend do better?</source>
        <translation>Bolehkah rakan lebih baik?</translation>
    </message>
    <message>
        <source>Waiting for your try</source>
        <translation>Giliran anda mencuba</translation>
    </message>
    <message>
        <source>Send this code. Your friend gets your cards and your opponents.</source>
        <translation>Hantar kod ini. Rakan anda mendapat kad dan lawan yang sama.</translation>
    </message>
    <message>
        <source>Play your friend’s cards, with no hints or undo.</source>
        <translation>Mainkan kad rakan anda, tanpa petunjuk atau undur.</translation>
    </message>
    <message>
        <source>Your friend had a hint or an undo.</source>
        <translation>Rakan anda menggunakan petunjuk atau undur.</translation>
    </message>
    <message>
        <source>Can you beat Hard?</source>
        <translation>Boleh atasi bot Sukar?</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>A new deal comes tomorrow.</source>
        <translation>Ada set baharu esok.</translation>
    </message>
    <message>
        <source>Everyone with your rules gets these cards. One try, with no hints or undo.</source>
        <translation>Semua yang berperaturan sama mendapat kad ini. Sekali cuba, tanpa petunjuk atau undur.</translation>
    </message>
    <message>
        <source>Level with Hard</source>
        <translation>Seri dengan bot Sukar</translation>
    </message>
    <message>
        <source>Ahead of Hard by {points}</source>
        <translation>{points} di depan bot Sukar</translation>
    </message>
    <message>
        <source>Behind Hard by {points}</source>
        <translation>{points} di belakang bot Sukar</translation>
    </message>
    <message>
        <source>Level with your friend</source>
        <translation>Seri dengan rakan</translation>
    </message>
    <message>
        <source>Ahead of your friend by {points}</source>
        <translation>{points} di depan rakan</translation>
    </message>
    <message>
        <source>Behind your friend by {points}</source>
        <translation>{points} di belakang rakan</translation>
    </message>
    <message>
        <source>Hard scored {points} with the same cards.</source>
        <translation>Bot Sukar dapat {points} dengan kad yang sama.</translation>
    </message>
    <message>
        <source>Your friend scored {points} with the same cards.</source>
        <translation>Rakan anda dapat {points} dengan kad yang sama.</translation>
    </message>
    <message>
        <source>Streak: {days}</source>
        <translation>Berturut: {days}</translation>
    </message>
    <message>
        <source>Big 2 deal of the day, {date}</source>
        <translation>Set harian Big 2, {date}</translation>
    </message>
    <message>
        <source>I played your Big 2 challenge.</source>
        <translation>Saya sudah main cabaran Big 2 awak.</translation>
    </message>
    <message>
        <source>Can you beat my Big 2 score with the same cards?</source>
        <translation>Boleh awak atasi mata Big 2 saya dengan kad yang sama?</translation>
    </message>
    <message>
        <source>Paste this under Deal of the day, then Challenges:</source>
        <translation>Tampal ini di Set harian, kemudian Cabaran:</translation>
    </message>
    <message>
        <source>There is no challenge code here. One begins with {prefix}-.</source>
        <translation>Tiada kod cabaran di sini. Kodnya bermula dengan {prefix}-.</translation>
    </message>
    <message>
        <source>This challenge code is mistyped or cut short. Copy it again, all of it.</source>
        <translation>Kod cabaran ini tersalah taip atau terpotong. Salin semula keseluruhannya.</translation>
    </message>
    <message>
        <source>This is a code for house rules, not for a challenge.</source>
        <translation>Ini kod peraturan, bukan kod cabaran.</translation>
    </message>
    <message>
        <source>This challenge needs a newer version of Big 2.</source>
        <translation>Cabaran ini memerlukan Big 2 versi lebih baharu.</translation>
    </message>
    <message>
        <source>This text is too long. Paste only the code.</source>
        <translation>Teks ini terlalu panjang. Tampal kodnya sahaja.</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>Set harian</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Cabaran</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Deal of the day</source>
        <translation>Set harian</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Cabaran</translation>
    </message>
    <message>
        <source>Continue today’s deal</source>
        <translation>Teruskan set hari ini</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Main set hari ini</translation>
    </message>
    <message>
        <source>Copy today’s result</source>
        <translation>Salin keputusan hari ini</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Semak</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Cabar rakan</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Your data was copied, checked and moved.</source>
        <translation>Data anda telah disalin, disemak dan dipindahkan.</translation>
    </message>
    <message>
        <source>Your data is already there.</source>
        <translation>Data anda sudah pun ada di situ.</translation>
    </message>
    <message>
        <source>{folder} already holds Big 2 data. Start Big 2 again to use it. Your matches and house rules will be added to it.</source>
        <translation>{folder} sudah mengandungi data Big 2. Mulakan semula Big 2 untuk menggunakannya. Perlawanan dan peraturan sendiri anda akan ditambah ke situ.</translation>
    </message>
    <message>
        <source>There is no room in {folder}. Nothing was moved.</source>
        <translation>Ruang dalam {folder} tidak cukup. Tiada apa-apa dipindahkan.</translation>
    </message>
    <message>
        <source>Big 2 cannot write in {folder}. Nothing was moved.</source>
        <translation>Big 2 tidak dapat menulis dalam {folder}. Tiada apa-apa dipindahkan.</translation>
    </message>
    <message>
        <source>The copy in {folder} did not match your data, so that drive may be faulty. Nothing was moved.</source>
        <translation>Salinan dalam {folder} tidak sepadan dengan data anda, jadi pemacu itu mungkin rosak. Tiada apa-apa dipindahkan.</translation>
    </message>
    <message>
        <source>Choose a folder outside Big 2’s own folders. Nothing was moved.</source>
        <translation>Pilih folder di luar folder Big 2 sendiri. Tiada apa-apa dipindahkan.</translation>
    </message>
</context>
<context>
    <name>DataChooser</name>
    <message>
        <source>Choose a folder or drive for your data</source>
        <translation>Pilih folder atau pemacu untuk data anda</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message>
        <source>Your data</source>
        <translation>Data anda</translation>
    </message>
    <message>
        <source>New matches are kept on this computer until Big 2 starts with this folder in reach:</source>
        <translation>Perlawanan baharu disimpan pada komputer ini sehingga Big 2 dimulakan ketika folder ini dapat dicapai:</translation>
    </message>
    <message>
        <source>Your matches, house rules and settings are kept in:</source>
        <translation>Perlawanan, peraturan sendiri dan tetapan anda disimpan dalam:</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>Memindahkan…</translation>
    </message>
    <message>
        <source>Move my data</source>
        <translation>Pindahkan data saya</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>Guna folder biasa</translation>
    </message>
</context>
<context>
    <name>DecidersControl</name>
    <message>
        <source>In each run, tap the card whose suit breaks a tie.</source>
        <translation>Dalam setiap turutan, ketik kad yang bunganya menjadi pemutus jika seri.</translation>
    </message>
    <message>
        <source>Deciding card of %1</source>
        <translation>Kad pemutus bagi %1</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Scores %1 on average</source>
        <extracomment>A move&apos;s expected score for the deal.</extracomment>
        <translation>Skor purata %1</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>Anda pilih</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lebih baik</translation>
    </message>
    <message>
        <source>The coach’s choice</source>
        <translation>Pilihan jurulatih</translation>
    </message>
    <message>
        <source>Play both moves out</source>
        <translation>Mainkan kedua-duanya</translation>
    </message>
</context>
<context>
    <name>Diary</name>
    <message>
        <source>Coming up</source>
        <translation>Akan datang</translation>
    </message>
    <message>
        <source>Nothing is booked yet. Every match at a club table counts in the season, with bots or without.</source>
        <translation>Belum ada tempahan. Setiap perlawanan di meja kelab dikira dalam musim, dengan atau tanpa bot.</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>Tempah meja</translation>
    </message>
    <message>
        <source>Plan an event</source>
        <translation>Rancang acara</translation>
    </message>
    <message>
        <source>Past events</source>
        <translation>Acara lalu</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Peraturan: %1</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Paste</source>
        <translation>Tampal</translation>
    </message>
</context>
<context>
    <name>Evening</name>
    <message>
        <source>Your guests will have to leave too.</source>
        <translation>Tetamu anda juga terpaksa keluar.</translation>
    </message>
    <message>
        <source>The match ends here for everybody. Finished deals count.</source>
        <translation>Perlawanan tamat di sini untuk semua. Set yang selesai tetap dikira.</translation>
    </message>
    <message>
        <source>This match is rated, so hints, removing a player and closing wait for its end.</source>
        <translation>Perlawanan ini dikira untuk rating, jadi petunjuk, mengeluarkan pemain dan menutup meja perlu menunggu hingga tamat.</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>Semua bot</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Sudah keluar</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>Keluar sekejap</translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>Seterusnya</translation>
    </message>
    <message>
        <source>Number {place} in the queue</source>
        <translation>Giliran ke-{place}</translation>
    </message>
    <message>
        <source>The table in the middle</source>
        <translation>Meja di tengah</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Menonton</translation>
    </message>
    <message>
        <source>Has hints</source>
        <translation>Ada petunjuk</translation>
    </message>
    <message>
        <source>You play the next deal</source>
        <translation>Anda bermain set seterusnya</translation>
    </message>
    <message>
        <source>You are next in</source>
        <translation>Anda seterusnya</translation>
    </message>
    <message>
        <source>You are number {place} in the queue</source>
        <translation>Giliran anda ke-{place}</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Anda menonton</translation>
    </message>
    <message>
        <source>Next in: {name}</source>
        <translation>Seterusnya: {name}</translation>
    </message>
    <message>
        <source>You come in for {leaver} at the next deal.</source>
        <translation>Anda menggantikan {leaver} pada set seterusnya.</translation>
    </message>
    <message>
        <source>{name} comes in for you at the next deal.</source>
        <translation>{name} menggantikan anda pada set seterusnya.</translation>
    </message>
    <message>
        <source>{name} comes in for {leaver} at the next deal.</source>
        <translation>{name} menggantikan {leaver} pada set seterusnya.</translation>
    </message>
    <message>
        <source>Same seats</source>
        <translation>Tempat tetap</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Bergilir</translation>
    </message>
    <message>
        <source>Loser out</source>
        <translation>Kalah keluar</translation>
    </message>
    <message>
        <source>Players keep their seats. Whoever comes late takes a bot’s, or watches.</source>
        <translation>Pemain kekal di tempatnya. Yang lewat menggantikan bot, atau menonton.</translation>
    </message>
    <message>
        <source>After each deal, one seat after another goes to the next in line.</source>
        <translation>Selepas setiap set, tempat diberikan secara bergilir kepada orang seterusnya.</translation>
    </message>
    <message>
        <source>After each deal, its loser makes way for the next in line.</source>
        <translation>Selepas setiap set, yang kalah memberi tempat kepada orang seterusnya.</translation>
    </message>
    <message>
        <source>A bot plays your seat until you are back.</source>
        <translation>Bot menggantikan anda sehingga anda kembali.</translation>
    </message>
    <message>
        <source>You keep your place, and others go ahead until you are back.</source>
        <translation>Giliran anda kekal, dan yang lain masuk dahulu sehingga anda kembali.</translation>
    </message>
    <message>
        <source>You have paused the table. No clock runs.</source>
        <translation>Anda menjeda permainan. Masa tidak berjalan.</translation>
    </message>
    <message>
        <source>The host has paused the table. No clock runs.</source>
        <translation>Hos menjeda permainan. Masa tidak berjalan.</translation>
    </message>
    <message>
        <source>Level at the top</source>
        <translation>Seri di tempat teratas</translation>
    </message>
    <message>
        <source>{name} is ahead</source>
        <translation>{name} mendahului</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name} juara malam ini</translation>
    </message>
    <message>
        <source>Best in this match: {names}, with {points}.</source>
        <translation>Terbaik dalam perlawanan ini: {names}, dengan {points}.</translation>
    </message>
    <message>
        <source>{payer} → {payee}: {points}</source>
        <translation>{payer} → {payee}: {points}</translation>
    </message>
    <message>
        <source>The fewest transfers of points that leave everybody even.</source>
        <translation>Pindahan mata paling sedikit supaya semuanya langsai.</translation>
    </message>
    <message>
        <source>Under these rules, nobody pays anybody.</source>
        <translation>Dengan peraturan ini, tiada siapa membayar sesiapa.</translation>
    </message>
    <message>
        <source>Everybody is even.</source>
        <translation>Semua seri.</translation>
    </message>
    <message>
        <source>The bots together: {points}</source>
        <translation>Semua bot: {points}</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>Penyelesaian</translation>
    </message>
</context>
<context>
    <name>ExcuseButtons</name>
    <message>
        <source>Let a bot play for %1</source>
        <translation>Bot gantikan %1</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Copy the link</source>
        <translation>Salin pautan</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Simpan CSV</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Save as CSV</source>
        <translation>Simpan CSV</translation>
    </message>
</context>
<context>
    <name>FindRulesScreen</name>
    <message>
        <source>Find my rules</source>
        <translation>Cari peraturan saya</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Dijawab: %1 daripada %2</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mula semula</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Guna peraturan ini</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Tidak pasti</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>May you play these on the cards on the table?</source>
        <translation>Bolehkah kad ini diturunkan untuk melawan kad di meja?</translation>
    </message>
    <message>
        <source>May you play these on the highest card of all?</source>
        <translation>Bolehkah ini diturunkan untuk melawan kad yang paling tinggi?</translation>
    </message>
    <message>
        <source>You passed earlier in this trick. May you still play this card?</source>
        <translation>Anda sudah pas dalam pusingan ini. Masih bolehkah turunkan kad ini?</translation>
    </message>
    <message>
        <source>May these three be played on their own?</source>
        <translation>Bolehkah tiga kad ini diturunkan begitu sahaja?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ya</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Tidak</translation>
    </message>
    <message>
        <source>Diamonds low, spades high</source>
        <translation>Daiman rendah, sped tinggi</translation>
    </message>
    <message>
        <source>Clubs low, spades high</source>
        <translation>Kelawar rendah, sped tinggi</translation>
    </message>
    <message>
        <source>Clubs low, diamonds high</source>
        <translation>Kelawar rendah, daiman tinggi</translation>
    </message>
    <message>
        <source>How do the suits go, from lowest to highest?</source>
        <translation>Bagaimana susunan bunga, dari paling rendah ke paling tinggi?</translation>
    </message>
    <message>
        <source>Which is the highest straight?</source>
        <translation>Straight mana yang paling tinggi?</translation>
    </message>
    <message>
        <source>We count the cards left</source>
        <translation>Baki kad dikira</translation>
    </message>
    <message>
        <source>We play on for second place</source>
        <translation>Terus main untuk tempat kedua</translation>
    </message>
    <message>
        <source>Somebody plays their last card. What happens next?</source>
        <translation>Seseorang menurunkan kad terakhirnya. Apa berlaku seterusnya?</translation>
    </message>
</context>
<context>
    <name>FinderOutcome</name>
    <message>
        <source>With nothing to go on, start from</source>
        <translation>Tanpa petunjuk, mulakan dengan</translation>
    </message>
    <message>
        <source>Your rules are nearest to</source>
        <translation>Peraturan anda paling hampir dengan</translation>
    </message>
    <message>
        <source>Your answers match</source>
        <translation>Jawapan anda sepadan dengan</translation>
    </message>
    <message>
        <source>Changed for you: %1</source>
        <translation>Diubah untuk anda: %1</translation>
    </message>
</context>
<context>
    <name>FriendCode</name>
    <message>
        <source>Your friend code</source>
        <translation>Kod rakan anda</translation>
    </message>
    <message>
        <source>Whoever enters it becomes your friend, and sees when you are online.</source>
        <translation>Sesiapa yang memasukkannya menjadi rakan anda, dan nampak bila anda dalam talian.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Salin pautan</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>Dapatkan kod baharu</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>Ganti kod anda?</translation>
    </message>
    <message>
        <source>The old code stops working. Your friends stay.</source>
        <translation>Kod lama tidak sah lagi. Rakan anda kekal.</translation>
    </message>
</context>
<context>
    <name>FriendRequest</name>
    <message>
        <source>%1 wants to be your friend.</source>
        <translation>%1 mahu menjadi rakan anda.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Tolak</translation>
    </message>
</context>
<context>
    <name>FriendsScreen</name>
    <message>
        <source>Bring your friends</source>
        <translation>Ajak rakan anda</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Belum ada sesiapa</translation>
    </message>
    <message>
        <source>Nobody is blocked or muted</source>
        <translation>Tiada yang disekat atau disenyapkan</translation>
    </message>
    <message>
        <source>Send a friend your code, or enter theirs. You can also add the people you have played with.</source>
        <translation>Hantar kod anda kepada rakan, atau masukkan kodnya. Anda juga boleh menambah orang yang pernah bermain bersama.</translation>
    </message>
    <message>
        <source>None of your Facebook friends plays here yet.</source>
        <translation>Belum ada rakan Facebook anda yang bermain di sini.</translation>
    </message>
    <message>
        <source>The people you play with on this server will be listed here.</source>
        <translation>Orang yang bermain bersama anda di pelayan ini akan disenaraikan di sini.</translation>
    </message>
    <message>
        <source>To mute, block or report somebody, tap their picture at a table.</source>
        <translation>Untuk menyenyapkan, menyekat atau melaporkan seseorang, ketik gambarnya di meja.</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Jemput rakan</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Rakan</translation>
    </message>
    <message>
        <source>Find Facebook friends</source>
        <translation>Cari rakan Facebook</translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>Tambah rakan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Terkini</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Disekat</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung semula…</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Kod atau pautan</translation>
    </message>
    <message>
        <source>Your friend finds their code under Friends.</source>
        <translation>Rakan anda boleh mendapatkan kodnya di Rakan.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
</context>
<context>
    <name>GuestTools</name>
    <message>
        <source>Get a recovery code</source>
        <translation>Dapatkan kod pemulihan</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Tukar nama</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>Guna pada peranti lain</translation>
    </message>
    <message>
        <source>Replace your recovery code</source>
        <translation>Ganti kod pemulihan</translation>
    </message>
    <message>
        <source>This is your name on this server, on all your devices.</source>
        <translation>Ini nama anda di pelayan ini, pada semua peranti anda.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>Ganti kod anda?</translation>
    </message>
    <message>
        <source>The recovery code that you have now stops working.</source>
        <translation>Kod pemulihan anda yang sekarang tidak sah lagi.</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>Dapatkan kod baharu</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Missing sure wins</source>
        <translation>Terlepas kemenangan pasti</translation>
    </message>
    <message>
        <source>Letting rivals out</source>
        <translation>Membiarkan lawan habis</translation>
    </message>
    <message>
        <source>Answering too often</source>
        <translation>Terlalu kerap menjawab</translation>
    </message>
    <message>
        <source>Passing too often</source>
        <translation>Terlalu kerap pas</translation>
    </message>
    <message>
        <source>Breaking up combinations</source>
        <translation>Memecahkan kombinasi</translation>
    </message>
    <message>
        <source>Clinging to combinations</source>
        <translation>Enggan memecahkan kombinasi</translation>
    </message>
    <message>
        <source>Spending high cards early</source>
        <translation>Kad tinggi terlalu awal</translation>
    </message>
    <message>
        <source>Hoarding high cards</source>
        <translation>Menyimpan kad tinggi</translation>
    </message>
    <message>
        <source>Leading the wrong group</source>
        <translation>Silap membuka</translation>
    </message>
    <message>
        <source>Near the end, count what can still beat you.</source>
        <translation>Menjelang akhir, kira apa yang masih boleh mengalahkan anda.</translation>
    </message>
    <message>
        <source>Against one or two cards, play high, or play more cards than they hold.</source>
        <translation>Jika lawan tinggal satu atau dua kad, turunkan yang tinggi, atau lebih banyak daripada kadnya.</translation>
    </message>
    <message>
        <source>Pass when an answer would spoil your plan.</source>
        <translation>Pas sahaja jika menjawab akan merosakkan rancangan anda.</translation>
    </message>
    <message>
        <source>A card that fits now may never fit again.</source>
        <translation>Kad yang sesuai sekarang mungkin tidak sesuai lagi nanti.</translation>
    </message>
    <message>
        <source>Before you play, count the plays that your hand will still need.</source>
        <translation>Sebelum turun, kira berapa kali turun lagi yang diperlukan.</translation>
    </message>
    <message>
        <source>A combination is worth little if you never get the lead for it.</source>
        <translation>Kombinasi tidak banyak gunanya jika anda tidak pernah turun dulu.</translation>
    </message>
    <message>
        <source>Keep aces and 2s until you have a use for the lead.</source>
        <translation>Simpan sat dan 2 sehingga anda perlu turun dulu.</translation>
    </message>
    <message>
        <source>Take the lead while there is still time to use it.</source>
        <translation>Rampas giliran sementara masih sempat digunakan.</translation>
    </message>
    <message>
        <source>Lead what is hardest to play later, or a size that you can win back.</source>
        <translation>Buka dengan yang paling sukar diturunkan nanti, atau bilangan yang boleh anda rampas semula.</translation>
    </message>
    <message>
        <source>Seen in {seen} of {deals} deals. It costs {points} points a deal.</source>
        <translation>Muncul dalam {seen} daripada {deals} set. Rugi {points} mata setiap set.</translation>
    </message>
    <message>
        <source>No fault of yours comes up often enough to be a habit.</source>
        <translation>Tiada kesilapan anda yang cukup kerap untuk disebut tabiat.</translation>
    </message>
    <message>
        <source>The coach names your two costliest habits. Deals to go: {count}.</source>
        <translation>Jurulatih menamakan dua tabiat anda yang paling merugikan. {count} set lagi.</translation>
    </message>
</context>
<context>
    <name>HabitsPanel</name>
    <message>
        <source>Your habits</source>
        <translation>Tabiat anda</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translation>Berlatih dengan teka-teki</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Play</source>
        <translation>Turun</translation>
    </message>
    <message>
        <source>Play {play}</source>
        <translation>Turun {play}</translation>
    </message>
    <message>
        <source>You cannot beat it, so you pass</source>
        <translation>Anda tidak dapat melawan, jadi anda pas</translation>
    </message>
    <message>
        <source>Hint: play these.</source>
        <translation>Petunjuk: turunkan kad ini.</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>Petunjuk: pas.</translation>
    </message>
    <message>
        <source>You have a play selected. Pass again if you mean it</source>
        <translation>Anda sudah pilih kad. Tekan Pas sekali lagi jika pasti</translation>
    </message>
    <message>
        <source>The table had a fault, and has gone back to its last saved move</source>
        <translation>Meja mengalami ralat, dan kembali ke langkah terakhir yang disimpan</translation>
    </message>
    <message>
        <source>You have no play here: pass</source>
        <translation>Tiada kad boleh turun: pas sahaja</translation>
    </message>
    <message>
        <source>My order</source>
        <translation>Cara saya</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>Bunga</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>Nombor</translation>
    </message>
    <message>
        <source>By combo</source>
        <translation>Kombinasi</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}, dipilih</translation>
    </message>
</context>
<context>
    <name>HandKeys</name>
    <message>
        <source>Your hand</source>
        <translation>Kad anda</translation>
    </message>
    <message>
        <source>Left and right move between cards, Space selects, Enter plays and P passes.</source>
        <translation>Kiri dan kanan untuk beralih kad, Space untuk pilih, Enter untuk turun dan P untuk pas.</translation>
    </message>
</context>
<context>
    <name>HandTools</name>
    <message>
        <source>Change the sort. Now: %1</source>
        <translation>Tukar susunan. Sekarang: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Susun</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>Pas auto</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undur</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Cakap</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Sorok</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <translation>Sorokkan kad saya</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Basics</source>
        <translation>Asas</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Kombinasi</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kawalan</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. Everyone else is penalised for the cards they still hold.</source>
        <translation>Habiskan kad anda sebelum orang lain. Pemain lain didenda mengikut kad yang masih di tangan.</translation>
    </message>
    <message>
        <source>The leader plays any combination. In turn, each player beats it with as many cards, or passes. When everyone else has passed, the trick is over and whoever played last leads the next.</source>
        <translation>Pemain yang turun dulu boleh memilih apa-apa kombinasi. Mengikut giliran, setiap pemain mengalahkannya dengan bilangan kad yang sama, atau pas. Apabila semua yang lain pas, pusingan tamat dan pemain yang terakhir turun memulakan pusingan seterusnya.</translation>
    </message>
    <message>
        <source>The 3 is the lowest rank. The 2 is the highest, above the ace: that is the big two.</source>
        <translation>Nombor 3 paling rendah. Nombor 2 paling tinggi, mengatasi A: sebab itulah namanya Cho Dai Di, atau “dua besar”.</translation>
    </message>
    <message>
        <source>At every level, a bot sees only its own cards and what has been played. Bots never team up.</source>
        <translation>Pada semua tahap, bot hanya nampak kadnya sendiri dan kad yang sudah turun. Bot tidak pernah berpakat.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Matlamat</translation>
    </message>
    <message>
        <source>Ranks and suits</source>
        <translation>Nombor dan bunga</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Pembahagian kad</translation>
    </message>
    <message>
        <source>The bots play fair</source>
        <translation>Bot tidak menipu</translation>
    </message>
    <message>
        <source>Any card is a single, and two of one rank are a pair. Between pairs of the same rank, the one with the highest suit wins.</source>
        <translation>Sekeping kad ialah tunggal, dan dua kad bernombor sama ialah sepasang. Jika nombornya sama, pasangan yang ada bunga tertinggi menang.</translation>
    </message>
    <message>
        <source>These are the five-card hands, from weakest to strongest.</source>
        <translation>Inilah kombinasi lima kad, daripada paling lemah hingga paling kuat.</translation>
    </message>
    <message>
        <source>A full house is three of one rank and two of another. Only the three count.</source>
        <translation>Full house ialah tiga sama campur sepasang. Hanya tiga sama itu yang dikira.</translation>
    </message>
    <message>
        <source>Small plays</source>
        <translation>Kombinasi kecil</translation>
    </message>
    <message>
        <source>Five-card hands</source>
        <translation>Kombinasi lima kad</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>Full house and four of a kind</source>
        <translation>Full house dan empat sama</translation>
    </message>
    <message>
        <source>These runs do not count: {runs}.</source>
        <translation>Turutan ini tidak dikira: {runs}.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>1, the lowest</source>
        <translation>1, terendah</translation>
    </message>
    <message>
        <source>{place}, the highest</source>
        <translation>{place}, tertinggi</translation>
    </message>
    <message>
        <source>You may pass even when you could play, but not when you lead.</source>
        <translation>Anda boleh pas walaupun ada kad untuk melawan, kecuali semasa anda turun dulu.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>The last card</source>
        <translation>Kad terakhir</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Denda</translation>
    </message>
    <message>
        <source>Slide and stop</source>
        <translation>Luncur lalu berhenti</translation>
    </message>
    <message>
        <source>Let go at speed to sort by rank, suit or combination.</source>
        <translation>Lepaskan ketika laju untuk menyusun ikut nombor, bunga atau kombinasi.</translation>
    </message>
    <message>
        <source>Moves a card. Beside its fellows, it makes a group.</source>
        <translation>Mengalihkan kad. Di sebelah kad yang sepadan, ia membentuk kumpulan.</translation>
    </message>
    <message>
        <source>Tap a group’s tab</source>
        <translation>Ketik label kumpulan</translation>
    </message>
    <message>
        <source>Selects the group. Swipe up from the tab to play it.</source>
        <translation>Memilih kumpulan itu. Leret ke atas dari label untuk memainkannya.</translation>
    </message>
    <message>
        <source>A deal, scored</source>
        <translation>Contoh kiraan satu set</translation>
    </message>
    <message>
        <source>Play all your cards as soon as you can. The others play on for the places that are left, and an earlier place scores more.</source>
        <translation>Habiskan kad anda secepat mungkin. Yang lain terus berebut tempat yang tinggal, dan tempat yang lebih awal mendapat lebih mata.</translation>
    </message>
    <message>
        <source>Playing on for places</source>
        <translation>Bermain untuk kedudukan</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Perlawanan</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Ketik</translation>
    </message>
    <message>
        <source>Selects a card, or puts it back.</source>
        <translation>Memilih kad, atau meletakkannya semula.</translation>
    </message>
    <message>
        <source>Swipe up</source>
        <translation>Leret ke atas</translation>
    </message>
    <message>
        <source>Plays the selection, or the card under your finger.</source>
        <translation>Menurunkan kad yang dipilih, atau kad di bawah jari anda.</translation>
    </message>
    <message>
        <source>Selects every card that you cross.</source>
        <translation>Memilih setiap kad yang dilalui jari.</translation>
    </message>
    <message>
        <source>Flick sideways</source>
        <translation>Leret laju ke tepi</translation>
    </message>
    <message>
        <source>Hold and drag</source>
        <translation>Tahan dan seret</translation>
    </message>
    <message>
        <source>Tap a chip</source>
        <translation>Ketik butang kombinasi</translation>
    </message>
    <message>
        <source>Steps through your legal plays of that kind.</source>
        <translation>Menunjukkan satu demi satu kombinasi jenis itu yang boleh turun.</translation>
    </message>
    <message>
        <source>Move between your cards. With Shift, carry the card along.</source>
        <translation>Beralih antara kad. Dengan Shift, kad dibawa bersama.</translation>
    </message>
    <message>
        <source>Space or ↑</source>
        <translation>Space atau ↑</translation>
    </message>
    <message>
        <source>Select the card, or put it back.</source>
        <translation>Pilih kad, atau letakkan semula.</translation>
    </message>
    <message>
        <source>Backspace or ↓</source>
        <translation>Backspace atau ↓</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>Kosongkan pilihan.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the selection.</source>
        <translation>Turunkan kad yang dipilih.</translation>
    </message>
    <message>
        <source>Step through the plays of that chip.</source>
        <translation>Lihat satu demi satu pilihan butang kombinasi itu.</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>Pas.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Minta petunjuk.</translation>
    </message>
    <message>
        <source>Sort your hand.</source>
        <translation>Susun kad anda.</translation>
    </message>
    <message>
        <source>Select the next group.</source>
        <translation>Pilih kumpulan seterusnya.</translation>
    </message>
    <message>
        <source>Undo your last move.</source>
        <translation>Undur langkah terakhir anda.</translation>
    </message>
    <message>
        <source>List this deal’s plays.</source>
        <translation>Senaraikan langkah set ini.</translation>
    </message>
    <message>
        <source>Show the cards seen.</source>
        <translation>Tunjukkan kad yang sudah keluar.</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>Tunjukkan mata.</translation>
    </message>
    <message>
        <source>Show the other people at the table.</source>
        <translation>Tunjukkan orang lain di meja.</translation>
    </message>
    <message>
        <source>Open the menu, or go back.</source>
        <translation>Buka menu, atau kembali.</translation>
    </message>
    <message>
        <source>Move to the next button.</source>
        <translation>Beralih ke butang seterusnya.</translation>
    </message>
    <message>
        <source>Show this list.</source>
        <translation>Tunjukkan senarai ini.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Skrin penuh.</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>Sentuhan dan tetikus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Papan kekunci</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Belajar sambil main</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Bab</translation>
    </message>
    <message>
        <source>Learn by playing a guided deal</source>
        <translation>Belajar melalui satu set berpandu</translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message>
        <source>Big 2</source>
        <translation>Big 2</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Semua peraturan</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>Set dimenangi</translation>
    </message>
    <message>
        <source>Points per deal</source>
        <translation>Mata setiap set</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Ketepatan</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <translation>{file} tidak dapat dibuka.</translation>
    </message>
    <message>
        <source>Imported. The match is first in your history.</source>
        <translation>Sudah diimport. Perlawanan itu kini teratas dalam sejarah anda.</translation>
    </message>
    <message>
        <source>That match is already in your history.</source>
        <translation>Perlawanan itu sudah ada dalam sejarah anda.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum tamat</translation>
    </message>
    <message>
        <source>Part of a match</source>
        <translation>Sebahagian perlawanan</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Diimport</translation>
    </message>
    <message>
        <source>Hint used</source>
        <translation>Guna petunjuk</translation>
    </message>
    <message>
        <source>Undo used</source>
        <translation>Guna undur</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Set {number}</translation>
    </message>
    <message>
        <source>Deal {number}, won</source>
        <translation>Set {number}, menang</translation>
    </message>
    <message>
        <source>Accuracy {percent}</source>
        <translation>Ketepatan {percent}</translation>
    </message>
    <message>
        <source>That is too large to be a match, which takes {size} MB at most.</source>
        <translation>Itu terlalu besar untuk satu perlawanan, yang tidak melebihi {size} MB.</translation>
    </message>
    <message>
        <source>There is no match in that text. One begins with “Big 2 match, format 1”.</source>
        <translation>Tiada perlawanan dalam teks itu. Perlawanan bermula dengan “Big 2 match, format 1”.</translation>
    </message>
    <message>
        <source>That match needs a newer version of Big 2.</source>
        <translation>Perlawanan itu memerlukan versi Big 2 yang lebih baharu.</translation>
    </message>
    <message>
        <source>The match is cut short after line {line}.</source>
        <translation>Perlawanan itu terputus selepas baris {line}.</translation>
    </message>
    <message>
        <source>Line {line} cannot be read.</source>
        <translation>Baris {line} tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>The rules in line {line} cannot be read.</source>
        <translation>Peraturan pada baris {line} tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>The cards in line {line} cannot be read.</source>
        <translation>Kad pada baris {line} tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>The hand in line {line} could not have been dealt.</source>
        <translation>Kad pada baris {line} mustahil dibahagikan begitu.</translation>
    </message>
    <message>
        <source>The move in line {line} is out of turn.</source>
        <translation>Langkah pada baris {line} tidak mengikut giliran.</translation>
    </message>
    <message>
        <source>The move in line {line} breaks the rules.</source>
        <translation>Langkah pada baris {line} melanggar peraturan.</translation>
    </message>
    <message>
        <source>The scores in line {line} do not fit the moves.</source>
        <translation>Mata pada baris {line} tidak sepadan dengan langkahnya.</translation>
    </message>
    <message>
        <source>{cause}
Nothing was imported.</source>
        <translation>{cause}
Tiada apa-apa diimport.</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>Sejarah</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Review the latest deal</source>
        <translation>Semak set terkini</translation>
    </message>
    <message>
        <source>Show all matches</source>
        <translation>Tunjukkan semua</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Main satu perlawanan</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine. Charts appear after 10 deals.</source>
        <translation>Berdasarkan %1. Ketepatan ialah peratus pilihan anda yang terbaik atau memadai. Carta dipaparkan selepas 10 set.</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine.</source>
        <translation>Berdasarkan %1. Ketepatan ialah peratus pilihan anda yang terbaik atau memadai.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Padam perlawanan ini?</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1 akan hilang terus.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation>Import perlawanan</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tampal</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Buka fail</translation>
    </message>
    <message>
        <source>Open an exported match, or copy its text from a chat and paste it. You can review it, and it does not count in your results.</source>
        <translation>Buka perlawanan yang dieksport, atau salin teksnya daripada sembang dan tampalkan. Anda boleh menyemaknya, dan keputusan anda tidak terjejas.</translation>
    </message>
</context>
<context>
    <name>HoldSheet</name>
    <message>
        <source>Be right back</source>
        <translation>Keluar sekejap</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>Yang hadir</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>Saya kembali</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Teruskan</translation>
    </message>
</context>
<context>
    <name>HolderRow</name>
    <message>
        <source>How %1 played</source>
        <translation>Cara %1 bermain</translation>
    </message>
    <message>
        <source>Left with</source>
        <translation>Baki</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Semak</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Continue</source>
        <translation>Sambung</translation>
    </message>
    <message>
        <source>Your last match</source>
        <translation>Perlawanan terakhir anda</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Perlawanan baharu</translation>
    </message>
    <message>
        <source>Choose rules and level</source>
        <translation>Pilih peraturan dan tahap</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>Cari peraturan saya</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Mula pantas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Tetapan</translation>
    </message>
</context>
<context>
    <name>HostScreen</name>
    <message>
        <source>Change the table</source>
        <translation>Ubah meja</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Buka meja</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Buka meja</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Buka meja</translation>
    </message>
    <message>
        <source>Open to everyone</source>
        <translation>Terbuka kepada semua</translation>
    </message>
    <message>
        <source>Otherwise, only people with the invite or the code can join.</source>
        <translation>Jika tidak, hanya mereka yang ada jemputan atau kod boleh masuk.</translation>
    </message>
    <message>
        <source>The table’s name, if you like</source>
        <translation>Nama meja, jika mahu</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Meja anda</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Bilangan set</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Masa giliran</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>When time runs out, the player passes, or leads their lowest card.</source>
        <translation>Apabila masa tamat, pemain pas, atau menurunkan kad terendahnya jika dia turun dulu.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Your seat is waiting</source>
        <translation>Tempat anda masih menunggu</translation>
    </message>
    <message>
        <source>A bot plays for you while you are away. If the match ends without you, you come last.</source>
        <translation>Bot bermain bagi pihak anda semasa anda tiada. Jika perlawanan tamat tanpa anda, anda dapat tempat terakhir.</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Main segera</translation>
    </message>
    <message>
        <source>Your club</source>
        <translation>Kelab anda</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>Kelab saya</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Rakan</translation>
    </message>
    <message>
        <source>Friends on: %1</source>
        <translation>Rakan aktif: %1</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Perlawanan anda</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Table code</source>
        <translation>Kod meja</translation>
    </message>
    <message>
        <source>Bring your friends</source>
        <translation>Ajak rakan anda</translation>
    </message>
    <message>
        <source>Send them the invite, or let them scan it. It opens in any browser.</source>
        <translation>Hantar jemputan, atau biar mereka mengimbasnya. Ia dibuka dalam pelayar.</translation>
    </message>
    <message>
        <source>On this Wi-Fi or hotspot, point a phone’s camera here. Nobody needs the app.</source>
        <translation>Pada Wi-Fi atau hotspot ini, halakan kamera telefon ke sini. Aplikasi tidak diperlukan.</translation>
    </message>
    <message>
        <source>Show the QR code larger</source>
        <translation>Besarkan kod QR</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>Dalam pelayar</translation>
    </message>
    <message>
        <source>In the app</source>
        <translation>Dalam aplikasi</translation>
    </message>
    <message>
        <source>On this device’s other networks:</source>
        <translation>Pada rangkaian lain peranti ini:</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin jemputan</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Jemput rakan</translation>
    </message>
</context>
<context>
    <name>Invited</name>
    <message>
        <source>%1 invites you to a table.</source>
        <translation>%1 menjemput anda ke meja.</translation>
    </message>
    <message>
        <source>%1 asks for a rematch.</source>
        <translation>%1 mengajak main lagi.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Sertai</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Bukan sekarang</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>Point a phone here to join</source>
        <translation>Halakan telefon ke sini untuk masuk</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Kod masuk</translation>
    </message>
    <message>
        <source>The table is locked</source>
        <translation>Meja dikunci</translation>
    </message>
</context>
<context>
    <name>KeptTable</name>
    <message>
        <source>Forget %1</source>
        <translation>Lupakan %1</translation>
    </message>
</context>
<context>
    <name>Lan</name>
    <message>
        <source>These rules seat {seats}. Remove a guest first.</source>
        <translation>Peraturan ini untuk {seats} orang. Keluarkan seorang tetamu dahulu.</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Sedang masuk</translation>
    </message>
    <message>
        <source>The system would not let Big 2 open a table ({reason}). Allow Big 2 to use the local network, then try again.</source>
        <translation>Sistem tidak membenarkan Big 2 membuka meja ({reason}). Benarkan Big 2 menggunakan rangkaian setempat, kemudian cuba lagi.</translation>
    </message>
    <message>
        <source>This device is on no network. Join a Wi-Fi or turn on a hotspot.</source>
        <translation>Peranti ini tiada rangkaian. Sambung ke Wi-Fi atau hidupkan hotspot.</translation>
    </message>
    <message>
        <source>This table cannot be listed nearby, so give people its code.</source>
        <translation>Meja ini tidak dapat disenaraikan untuk orang berdekatan, jadi berikan kodnya kepada mereka.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Sebuah meja</translation>
    </message>
    <message>
        <source>Another version of Big 2</source>
        <translation>Versi Big 2 yang lain</translation>
    </message>
    <message>
        <source>Update needed</source>
        <translation>Perlu kemas kini</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>{taken} daripada {seats} tempat</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Sedang main</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Penuh</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sambung</translation>
    </message>
    <message>
        <source>You have a seat here</source>
        <translation>Anda ada tempat di sini</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Sertai semula</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>Menghubungi hos…</translation>
    </message>
    <message>
        <source>Looking for the host. You will be back in when they are.</source>
        <translation>Mencari hos. Anda akan masuk semula sebaik sahaja hos kembali.</translation>
    </message>
    <message>
        <source>Waiting for the host to start</source>
        <translation>Menunggu hos memulakan permainan</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>{host}’s table</source>
        <translation>Meja {host}</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Tiada had masa</translation>
    </message>
    <message>
        <source>{seconds} s a turn</source>
        <translation>{seconds} saat setiap giliran</translation>
    </message>
    <message>
        <source>You, the host</source>
        <translation>Anda, hos</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hos</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Tidak bersambung</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Sedia</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>Bot {level}</translation>
    </message>
    <message>
        <source>Has not decided</source>
        <translation>Belum buat keputusan</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting… Your seat is kept.</source>
        <translation>Sambungan terputus. Menyambung semula… Tempat anda disimpan.</translation>
    </message>
    <message>
        <source>This device has lost its network. Check your Wi-Fi. Your seat is kept.</source>
        <translation>Peranti ini terputus rangkaian. Semak Wi-Fi anda. Tempat anda disimpan.</translation>
    </message>
    <message>
        <source>The host has stepped away. Your seat is kept.</source>
        <translation>Hos tiada sebentar. Tempat anda disimpan.</translation>
    </message>
    <message>
        <source>The host removed you from the table while you were away.</source>
        <translation>Hos mengeluarkan anda dari meja semasa anda tiada.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>Hos telah mengeluarkan anda dari meja.</translation>
    </message>
    <message>
        <source>The host has locked that table. Ask them to unlock it.</source>
        <translation>Hos telah mengunci meja itu. Minta dia membukanya.</translation>
    </message>
    <message>
        <source>You no longer have a seat. While you were away, the table closed, the host removed you, or the wait for you ran out.</source>
        <translation>Anda tiada tempat lagi. Semasa anda tiada, meja ditutup, hos mengeluarkan anda, atau masa menunggu tamat.</translation>
    </message>
    <message>
        <source>Somebody here has your name or picture, so at this table you are {name}.</source>
        <translation>Nama atau gambar anda sudah digunakan di sini, jadi di meja ini anda ialah {name}.</translation>
    </message>
    <message>
        <source>Type the code that is on the host’s screen.</source>
        <translation>Taip kod yang tertera pada skrin hos.</translation>
    </message>
    <message>
        <source>That is not a join code. Compare it with the host’s screen.</source>
        <translation>Itu bukan kod masuk. Bandingkan dengan skrin hos.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Port mestilah nombor dari 1 hingga 65535.</translation>
    </message>
    <message>
        <source>That is not an address. One looks like 192.168.1.20:22822 or [fd00::2]:22822.</source>
        <translation>Itu bukan alamat. Contohnya 192.168.1.20:22822 atau [fd00::2]:22822.</translation>
    </message>
    <message>
        <source>No table answered there. Check that you are on the host’s Wi-Fi or hotspot, that the table is still open, and that the host’s firewall allows Big 2.</source>
        <translation>Tiada meja menjawab di situ. Pastikan anda menggunakan Wi-Fi atau hotspot hos, meja masih dibuka, dan tembok api hos membenarkan Big 2.</translation>
    </message>
    <message>
        <source>The host sent something that Big 2 cannot understand, so you left the table.</source>
        <translation>Hos menghantar sesuatu yang tidak difahami Big 2, jadi anda telah keluar dari meja.</translation>
    </message>
    <message>
        <source>Update needed. The host has a newer Big 2: update yours to join.</source>
        <translation>Perlu kemas kini. Big 2 hos lebih baharu: kemas kini Big 2 anda untuk menyertai.</translation>
    </message>
    <message>
        <source>Update needed. The host has an older Big 2: ask them to update it.</source>
        <translation>Perlu kemas kini. Big 2 hos lebih lama: minta hos mengemas kininya.</translation>
    </message>
    <message>
        <source>Update needed. You and the host have different versions of Big 2.</source>
        <translation>Perlu kemas kini. Anda dan hos menggunakan versi Big 2 yang berlainan.</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>Meja itu penuh. Minta hos kosongkan satu tempat.</translation>
    </message>
    <message>
        <source>That table is in the middle of a match. You can join before its next one.</source>
        <translation>Perlawanan sedang berlangsung di meja itu. Anda boleh masuk sebelum perlawanan seterusnya.</translation>
    </message>
    <message>
        <source>The host has let a bot play for you. Take your seat back under Play nearby.</source>
        <translation>Hos telah meminta bot bermain untuk anda. Ambil semula tempat anda di Main berdekatan.</translation>
    </message>
    <message>
        <source>Another copy of your Big 2 has taken over your seat.</source>
        <translation>Satu lagi salinan Big 2 anda telah mengambil alih tempat anda.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>Hos telah menutup meja.</translation>
    </message>
    <message>
        <source>The host could not understand your Big 2. Update both, then join again.</source>
        <translation>Hos tidak memahami Big 2 anda. Kemas kini kedua-duanya, kemudian sertai semula.</translation>
    </message>
</context>
<context>
    <name>LanguagePanel</name>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
</context>
<context>
    <name>LastTally</name>
    <message>
        <source>Last tally</source>
        <translation>Kiraan terakhir</translation>
    </message>
</context>
<context>
    <name>LatestDeals</name>
    <message>
        <source>Your latest deals</source>
        <translation>Set terkini anda</translation>
    </message>
    <message>
        <source>Each deal’s score will appear here.</source>
        <translation>Mata setiap set akan dipaparkan di sini.</translation>
    </message>
</context>
<context>
    <name>LengthChoice</name>
    <message>
        <source>Length</source>
        <translation>Bilangan set</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>First lesson</source>
        <translation>Pelajaran pertama</translation>
    </message>
    <message>
        <source>A single</source>
        <translation>Tunggal</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Sepasang</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>Lima kad</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Giliran membuka</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>Gerak jari</translation>
    </message>
    <message>
        <source>Press Play.</source>
        <translation>Tekan Turun.</translation>
    </message>
    <message>
        <source>Tap {cards}.</source>
        <translation>Ketik {cards}.</translation>
    </message>
    <message>
        <source>Not quite. {reason}.</source>
        <translation>Belum tepat. {reason}.</translation>
    </message>
    <message>
        <source>Somebody else went out first, and you score {points}.</source>
        <translation>Pemain lain habis dahulu, dan mata anda {points}.</translation>
    </message>
    <message>
        <source>Well done! You went out first, so you lose nothing.</source>
        <translation>Syabas! Anda habis dahulu, jadi tidak hilang mata.</translation>
    </message>
    <message>
        <source>Well done! You went out first, and score {points}.</source>
        <translation>Syabas! Anda habis dahulu, dan mata anda {points}.</translation>
    </message>
    <message>
        <source>The sooner a player goes out, the more their place is worth.</source>
        <translation>Lebih awal habis, lebih tinggi mata kedudukannya.</translation>
    </message>
    <message>
        <source>Each card left is a penalty point, and a 2 counts as {count} cards.</source>
        <translation>Setiap kad yang tinggal didenda satu mata, dan kad 2 dikira {count} kad.</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point, and a bad hand costs extra.</source>
        <translation>Setiap baki kad didenda satu mata, dan baki yang teruk didenda lebih.</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point.</source>
        <translation>Setiap baki kad didenda satu mata.</translation>
    </message>
    <message>
        <source>The highest total wins a match.</source>
        <translation>Jumlah tertinggi memenangi perlawanan.</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. You open, so start low.</source>
        <translation>Habiskan kad paling awal. Anda membuka, jadi mula dengan yang rendah.</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You then sit out until the next trick.</source>
        <translation>Anda tidak dapat melawan, jadi tekan Pas. Selepas itu, tunggu pusingan seterusnya.</translation>
    </message>
    <message>
        <source>Five cards can go at once. Three of a rank and a pair make a full house.</source>
        <translation>Lima kad boleh turun serentak. Tiga senilai dan sepasang ialah full house.</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. The lowest card opens the deal.</source>
        <translation>Habiskan kad paling awal. Kad terendah membuka set.</translation>
    </message>
    <message>
        <source>Beat it with a higher card. 3 is the lowest rank, and 2 is the highest.</source>
        <translation>Lawan dengan kad lebih tinggi. 3 paling rendah, 2 paling tinggi.</translation>
    </message>
    <message>
        <source>Nobody beat that, so you start again. Two cards of one rank are a pair.</source>
        <translation>Tiada yang melawan, jadi anda mula semula. Dua kad senilai ialah sepasang.</translation>
    </message>
    <message>
        <source>Five cards can go at once.</source>
        <translation>Lima kad boleh turun serentak.</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next. Win this one with your best.</source>
        <translation>Pemenang pusingan membuka pusingan seterusnya. Rebut dengan kad terbaik anda.</translation>
    </message>
    <message>
        <source>Everyone passed, so the lead is yours. You may play anything.</source>
        <translation>Semua sudah pas, jadi anda membuka. Boleh turun apa sahaja.</translation>
    </message>
    <message>
        <source>Keep shedding cards.</source>
        <translation>Teruskan menurunkan kad.</translation>
    </message>
    <message>
        <source>One more play, and you are out.</source>
        <translation>Sekali turun lagi, kad anda habis.</translation>
    </message>
    <message>
        <source>You are out! The others play on for their places.</source>
        <translation>Kad anda habis! Yang lain terus merebut kedudukan.</translation>
    </message>
    <message>
        <source>You may play that, but this step needs other cards.</source>
        <translation>Itu boleh, tetapi langkah ini menggunakan kad lain.</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it, or a bomb: a rare, big hand.</source>
        <translation>Hanya pasangan lebih tinggi boleh melawan, atau bom: kombinasi besar yang jarang ada.</translation>
    </message>
    <message>
        <source>One card on its own is a single.</source>
        <translation>Sekeping kad sahaja dipanggil tunggal.</translation>
    </message>
    <message>
        <source>Between cards of one rank, the suit decides: {suits}.</source>
        <translation>Jika nilainya sama, bunga menentukan: {suits}.</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it.</source>
        <translation>Hanya pasangan lebih tinggi boleh melawan.</translation>
    </message>
    <message>
        <source>The five-card plays are: {kinds}.</source>
        <translation>Kombinasi lima kad: {kinds}.</translation>
    </message>
    <message>
        <source>If everyone else passes, the trick is yours.</source>
        <translation>Jika yang lain pas, pusingan ini milik anda.</translation>
    </message>
    <message>
        <source>Slide slowly across two cards to select both. Key: 2 selects a pair.</source>
        <translation>Luncur perlahan pada dua kad untuk memilih kedua-duanya. Kekunci: 2 memilih sepasang.</translation>
    </message>
    <message>
        <source>Swipe up to play your selection. Key: Enter.</source>
        <translation>Leret ke atas untuk menurunkan pilihan anda. Kekunci: Enter.</translation>
    </message>
    <message>
        <source>Each quick flick changes the sort. Flick until your cards lie in groups. Key: S.</source>
        <translation>Setiap leretan laju menukar susunan. Leret hingga kad berkumpulan. Kekunci: S.</translation>
    </message>
    <message>
        <source>Tap a group’s tab to select the whole group. Key: G.</source>
        <translation>Ketik label kumpulan untuk memilih semuanya. Kekunci: G.</translation>
    </message>
    <message>
        <source>Hold a card, then drag it, to arrange your hand. Keys: Shift and an arrow.</source>
        <translation>Tahan kad, kemudian seret untuk menyusun. Kekunci: Shift dan anak panah.</translation>
    </message>
    <message>
        <source>In turn, each player beats the last play or passes.</source>
        <translation>Mengikut giliran, setiap pemain mengalahkan kad di meja atau pas.</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You may play again on your next turn.</source>
        <translation>Anda tidak dapat melawan, jadi tekan Pas. Anda boleh turun lagi pada giliran seterusnya.</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Langkah %1 daripada %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Langkau</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Langkau pelajaran</translation>
    </message>
</context>
<context>
    <name>LessonOverlay</name>
    <message>
        <source>You are ready to play</source>
        <translation>Anda sedia bermain</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Main perlawanan</translation>
    </message>
    <message>
        <source>Against bots, Hint suggests a move and Undo takes one back. The rules, and this lesson, are under How to play.</source>
        <translation>Semasa melawan bot, Petunjuk mencadangkan langkah dan Undur menariknya balik. Peraturan dan pelajaran ini ada dalam Cara bermain.</translation>
    </message>
</context>
<context>
    <name>LinesScreen</name>
    <message>
        <source>Both moves, played out</source>
        <translation>Dua langkah, hingga tamat</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah anda</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Langkah lebih baik</translation>
    </message>
    <message>
        <source>In both, Hard plays on for everyone.</source>
        <translation>Dalam kedua-duanya, bot Sukar meneruskan untuk semua.</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Selangkah ke belakang</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Tonton lagi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Selangkah ke depan</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Mengedar kad…</translation>
    </message>
    <message>
        <source>Try other cards</source>
        <translation>Cuba kad lain</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Tally</source>
        <translation>Kiraan</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>Yang hadir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Bahagikan kad</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>Bot mengisi tempat kosong.</translation>
    </message>
    <message>
        <source>Somebody must sit down first.</source>
        <translation>Seseorang mesti duduk dahulu.</translation>
    </message>
    <message>
        <source>Tap a free seat to change its bot’s level.</source>
        <translation>Ketik tempat kosong untuk menukar tahap botnya.</translation>
    </message>
</context>
<context>
    <name>LookPanel</name>
    <message>
        <source>Table and cards</source>
        <translation>Meja dan kad</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Jed</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Biru malam</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ungu</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Meja: %1</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <translation>Lakuer</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porselin</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Dakwat</translation>
    </message>
    <message>
        <source>Card back: %1</source>
        <translation>Belakang kad: %1</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Big 2</source>
        <translation>Big 2</translation>
    </message>
</context>
<context>
    <name>MatchFiles</name>
    <message>
        <source>Save the match as a file</source>
        <translation>Simpan perlawanan sebagai fail</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>Buka perlawanan</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fail teks (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
</context>
<context>
    <name>MatchList</name>
    <message>
        <source>Matches</source>
        <translation>Perlawanan</translation>
    </message>
    <message>
        <source>No such matches yet</source>
        <translation>Belum ada perlawanan sebegitu</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Belum ada keputusan</translation>
    </message>
    <message>
        <source>Finish a deal, and your results appear here.</source>
        <translation>Tamatkan satu set, dan keputusan anda akan dipaparkan di sini.</translation>
    </message>
    <message>
        <source>Open a match to review its deals or to send it to a friend.</source>
        <translation>Buka perlawanan untuk menyemak setnya atau menghantarnya kepada rakan.</translation>
    </message>
    <message>
        <source>Newer matches</source>
        <translation>Lebih baharu</translation>
    </message>
    <message>
        <source>Older matches</source>
        <translation>Lebih lama</translation>
    </message>
</context>
<context>
    <name>MatchPicture</name>
    <message>
        <source>Big 2</source>
        <translation>Big 2</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Save a file</source>
        <translation>Simpan fail</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Salin teks</translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation>Padam perlawanan ini</translation>
    </message>
    <message>
        <source>Choose a deal to review it.</source>
        <translation>Pilih set untuk disemak.</translation>
    </message>
</context>
<context>
    <name>MedalCase</name>
    <message>
        <source>Achievements</source>
        <translation>Pencapaian</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Belum dicapai</translation>
    </message>
</context>
<context>
    <name>MedalNews</name>
    <message>
        <source>Achievements earned</source>
        <translation>Pencapaian dicapai</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>Pencapaian dicapai</translation>
    </message>
</context>
<context>
    <name>MedalSheet</name>
    <message>
        <source>Review that deal</source>
        <translation>Semak set itu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Organiser</source>
        <translation>Penganjur</translation>
    </message>
    <message>
        <source>Plans events, begins seasons, and changes the rules and the members.</source>
        <translation>Merancang acara, memulakan musim, serta mengubah peraturan dan ahli.</translation>
    </message>
    <message>
        <source>Remove from the club</source>
        <translation>Keluarkan</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Keluarkan %1?</translation>
    </message>
    <message>
        <source>The club also gets a new invite, so that the old one cannot bring them back.</source>
        <translation>Kelab juga mendapat jemputan baharu, supaya yang lama tidak boleh digunakan untuk kembali.</translation>
    </message>
</context>
<context>
    <name>ModeTiles</name>
    <message>
        <source>Rivals</source>
        <translation>Pesaing</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Baharu di sini?</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Belajar sambil main</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>Disimpan</translation>
    </message>
    <message>
        <source>Unfinished: %1</source>
        <translation>Belum selesai: %1</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>Set harian</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Jurulatih</translation>
    </message>
    <message>
        <source>Puzzles and reviews</source>
        <translation>Teka-teki dan ulasan</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>Main berdekatan</translation>
    </message>
    <message>
        <source>On the same Wi-Fi</source>
        <translation>Pada Wi-Fi yang sama</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Main dalam talian</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>Rakan di mana-mana</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>Big two!</source>
        <translation>2 tertinggi!</translation>
    </message>
    <message>
        <source>Straight flush!</source>
        <translation>Straight flush!</translation>
    </message>
    <message>
        <source>Four of a kind!</source>
        <translation>Empat sama!</translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation>Bom!</translation>
    </message>
    <message>
        <source>Last card!</source>
        <translation>Kad terakhir!</translation>
    </message>
    <message>
        <source>Out!</source>
        <translation>Habis!</translation>
    </message>
</context>
<context>
    <name>MoreButton</name>
    <message>
        <source>More about %1</source>
        <translation>Pilihan lain untuk %1</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Clear the selection</source>
        <translation>Kosongkan pilihan</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>MultipliersControl</name>
    <message>
        <source>From cards left</source>
        <translation>Baki kad mulai</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Darab dengan</translation>
    </message>
    <message>
        <source>Multiplier from %1 cards</source>
        <translation>Pendarab mulai %1 kad</translation>
    </message>
    <message>
        <source>Remove the multiplier from %1 cards</source>
        <translation>Buang pendarab mulai %1 kad</translation>
    </message>
    <message>
        <source>Add a multiplier</source>
        <translation>Tambah pendarab</translation>
    </message>
</context>
<context>
    <name>MuteSwitch</name>
    <message>
        <source>Mute</source>
        <translation>Senyapkan</translation>
    </message>
    <message>
        <source>Hides what they say. They are not told.</source>
        <translation>Menyembunyikan kata-katanya. Dia tidak diberitahu.</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Rename these rules</source>
        <translation>Tukar nama peraturan ini</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>Simpan peraturan ini</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Tukar nama</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>A name, such as Grandma’s rules</source>
        <translation>Nama, contohnya Peraturan Nenek</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>{preset}, changed</source>
        <translation>{preset}, diubah</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Harimau</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Bangau</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Monyet</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Arnab</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Lembu</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sederhana</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sukar</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>Tahap campuran</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>Hong Kong</translation>
    </message>
    <message>
        <source>Taiwan</source>
        <translation>Taiwan</translation>
    </message>
    <message>
        <source>Taiwan modern</source>
        <translation>Taiwan moden</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Filipina</translation>
    </message>
    <message>
        <source>Indonesia</source>
        <translation>Indonesia</translation>
    </message>
    <message>
        <source>Philippines, places</source>
        <translation>Filipina, kedudukan</translation>
    </message>
    <message>
        <source>Taiwan online</source>
        <translation>Taiwan dalam talian</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Tempat pertama</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Tempat kedua</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Tempat ketiga</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Tempat keempat</translation>
    </message>
    <message>
        <source>1 deal</source>
        <translation>1 set</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} set</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>Set {deal} daripada {deals}</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Play nearby</source>
        <translation>Main berdekatan</translation>
    </message>
    <message>
        <source>Add your name</source>
        <translation>Isi nama anda</translation>
    </message>
    <message>
        <source>Change your name and picture, now %1</source>
        <translation>Tukar nama dan gambar anda, kini %1</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Main bergilir</translation>
    </message>
    <message>
        <source>Join with a code</source>
        <translation>Sertai dengan kod</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Buka meja</translation>
    </message>
    <message>
        <source>Tap a table to join it.</source>
        <translation>Ketik meja untuk menyertainya.</translation>
    </message>
    <message>
        <source>Looking for tables on this network…</source>
        <translation>Mencari meja pada rangkaian ini…</translation>
    </message>
    <message>
        <source>This device is on no network</source>
        <translation>Peranti ini tiada rangkaian</translation>
    </message>
    <message>
        <source>No table yet. Still looking.</source>
        <translation>Belum ada meja. Masih mencari.</translation>
    </message>
    <message>
        <source>Forget this table?</source>
        <translation>Lupakan meja ini?</translation>
    </message>
    <message>
        <source>%1 will no longer be offered here. If you were its host, its match cannot be continued.</source>
        <translation>%1 tidak akan dipaparkan lagi di sini. Jika anda hosnya, perlawanannya tidak dapat disambung.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Lupakan</translation>
    </message>
</context>
<context>
    <name>NewMatchScreen</name>
    <message>
        <source>New match</source>
        <translation>Perlawanan baharu</translation>
    </message>
    <message>
        <source>Tap a bot to give it a level of its own. Bots see only their own cards, and never team up.</source>
        <translation>Ketik bot untuk memberinya tahap sendiri. Bot hanya melihat kad sendiri dan tidak pernah berpakat.</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Bahagikan kad</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sederhana</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sukar</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Bilangan set</translation>
    </message>
    <message>
        <source>Your unfinished match is kept. You can go back to it from the home screen.</source>
        <translation>Perlawanan yang belum tamat disimpan. Anda boleh menyambungnya dari skrin utama.</translation>
    </message>
</context>
<context>
    <name>NextRival</name>
    <message>
        <source>Every rival beaten</source>
        <translation>Semua pesaing tewas</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Pesaing seterusnya</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Pesaing: %1</translation>
    </message>
</context>
<context>
    <name>NightTerms</name>
    <message>
        <source>Taking turns</source>
        <translation>Bergilir main</translation>
    </message>
    <message>
        <source>Table in the middle</source>
        <translation>Meja di tengah</translation>
    </message>
    <message>
        <source>This device takes no seat, and shows the pile and the scores to all.</source>
        <translation>Peranti ini tidak mengambil tempat, dan memaparkan kad di meja serta mata kepada semua.</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>Penonton</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>Mereka melihat meja, tetapi bukan kad sesiapa.</translation>
    </message>
</context>
<context>
    <name>NoConnection</name>
    <message>
        <source>Not connected to %1</source>
        <translation>Tidak bersambung dengan %1</translation>
    </message>
    <message>
        <source>Play with friends anywhere</source>
        <translation>Main dengan rakan di mana-mana</translation>
    </message>
    <message>
        <source>Big 2 has no public server. Online play runs on one that a friend, a club or you keep.</source>
        <translation>Big 2 tiada pelayan awam. Permainan dalam talian menggunakan pelayan milik rakan, kelab atau anda sendiri.</translation>
    </message>
    <message>
        <source>Have an invite? It takes you straight to the table.</source>
        <translation>Ada jemputan? Tampal untuk terus ke meja.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>Please note</source>
        <translation>Harap maklum</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You can close this page and go back to the game.</source>
        <translation>Anda boleh tutup halaman ini dan kembali ke permainan.</translation>
    </message>
    <message>
        <source>Back to Big 2</source>
        <translation>Kembali ke Big 2</translation>
    </message>
    <message>
        <source>Others waiting: {count}</source>
        <translation>Pemain lain menunggu: {count}</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Main segera</translation>
    </message>
    <message>
        <source>Waiting for the others to agree to a rematch</source>
        <translation>Menunggu yang lain bersetuju untuk lawan semula</translation>
    </message>
    <message>
        <source>Nobody else is waiting yet</source>
        <translation>Belum ada pemain lain yang menunggu</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>{taken} daripada {seats} tempat</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Lawan bot</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Tanpa rating</translation>
    </message>
    <message>
        <source>Rating {change}</source>
        <translation>Rating {change}</translation>
    </message>
    <message>
        <source>This server is older than your Big 2, and does not have these rules. Choose other rules, or ask for it to be updated.</source>
        <translation>Pelayan ini lebih lama daripada Big 2 anda dan tiada peraturan ini. Pilih peraturan lain, atau minta ia dikemas kini.</translation>
    </message>
    <message>
        <source>This server could not prove that it is the one at {address}, so your sign-in there was not sent. To keep your account, use that address, or ask whoever runs the server to set --public-url.</source>
        <translation>Pelayan ini tidak dapat membuktikan bahawa ia pelayan yang sama di {address}, jadi log masuk anda di sana tidak dihantar. Untuk mengekalkan akaun anda, gunakan alamat itu, atau minta pengendali pelayan menetapkan --public-url.</translation>
    </message>
    <message>
        <source>Whoever runs this server has banned your account.</source>
        <translation>Pengendali pelayan ini telah mengharamkan akaun anda.</translation>
    </message>
    <message>
        <source>The reason given: {reason}</source>
        <translation>Sebabnya: {reason}</translation>
    </message>
    <message>
        <source>You are invited to a Big 2 server</source>
        <translation>Anda dijemput ke pelayan Big 2</translation>
    </message>
    <message>
        <source>In the app, paste this page’s address under Play online. To play in this browser instead, now open the invite to a table.</source>
        <translation>Dalam aplikasi, tampal alamat halaman ini di Main dalam talian. Untuk bermain dalam pelayar ini, buka jemputan ke meja sekarang.</translation>
    </message>
    <message>
        <source>That is not an invite</source>
        <translation>Itu bukan jemputan</translation>
    </message>
    <message>
        <source>Ask for it again.</source>
        <translation>Minta sekali lagi.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Taip nama dahulu.</translation>
    </message>
    <message>
        <source>A code alone does not say which server. Paste the whole invite.</source>
        <translation>Kod sahaja tidak menyatakan pelayannya. Tampal jemputan penuh.</translation>
    </message>
    <message>
        <source>Your session has ended. Sign in again to play.</source>
        <translation>Sesi anda telah tamat. Log masuk semula untuk bermain.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Anda telah log keluar.</translation>
    </message>
    <message>
        <source>Your account is deleted.</source>
        <translation>Akaun anda telah dipadamkan.</translation>
    </message>
    <message>
        <source>This device already has an account there. Sign out, then use the code.</source>
        <translation>Peranti ini sudah ada akaun di sana. Log keluar dahulu, kemudian guna kod itu.</translation>
    </message>
    <message>
        <source>Paste an invite, or type a server’s address.</source>
        <translation>Tampal jemputan, atau taip alamat pelayan.</translation>
    </message>
    <message>
        <source>No invite, table code or server address could be made out. Try it without the words around it.</source>
        <translation>Jemputan, kod meja atau alamat pelayan tidak dapat dibaca. Cuba tanpa perkataan di sekelilingnya.</translation>
    </message>
    <message>
        <source>That names more than one server or table. Paste only the one you want.</source>
        <translation>Teks itu menyebut lebih daripada satu pelayan atau meja. Tampal yang anda mahu sahaja.</translation>
    </message>
    <message>
        <source>That address is not encrypted. On the internet it must begin with https://.</source>
        <translation>Alamat itu tidak disulitkan. Di internet, alamat mesti bermula dengan https://.</translation>
    </message>
    <message>
        <source>This server needs a newer Big 2. Update yours to play here.</source>
        <translation>Pelayan ini memerlukan Big 2 yang lebih baharu. Kemas kini untuk bermain di sini.</translation>
    </message>
    <message>
        <source>This server is older than your Big 2. Ask for it to be updated.</source>
        <translation>Pelayan ini lebih lama daripada Big 2 anda. Minta supaya pelayan dikemas kini.</translation>
    </message>
    <message>
        <source>The server is full just now. Try again in a few minutes.</source>
        <translation>Pelayan penuh buat masa ini. Cuba lagi dalam beberapa minit.</translation>
    </message>
    <message>
        <source>What answered there is not a Big 2 server. Check the address.</source>
        <translation>Yang menjawab di situ bukan pelayan Big 2. Semak alamatnya.</translation>
    </message>
    <message>
        <source>The server’s certificate cannot be trusted, so nothing was sent to it. Check the address and this device’s date, or tell whoever runs the server.</source>
        <translation>Sijil pelayan tidak boleh dipercayai, jadi tiada apa-apa dihantar kepadanya. Semak alamat dan tarikh peranti ini, atau maklumkan kepada pengendali pelayan.</translation>
    </message>
    <message>
        <source>Too many guests have signed up from your network. Try again in an hour.</source>
        <translation>Terlalu ramai tetamu mendaftar dari rangkaian anda. Cuba lagi selepas sejam.</translation>
    </message>
    <message>
        <source>No web browser could be opened. Install one, or play as a guest.</source>
        <translation>Tiada pelayar web dapat dibuka. Pasang pelayar, atau main sebagai tetamu.</translation>
    </message>
    <message>
        <source>That code does not work. It is mistyped, used, replaced or out of date.</source>
        <translation>Kod itu tidak sah. Mungkin tersalah taip, sudah digunakan, diganti atau tamat tempoh.</translation>
    </message>
    <message>
        <source>That was too many codes. Try again in an hour.</source>
        <translation>Terlalu banyak kod. Cuba lagi dalam sejam.</translation>
    </message>
    <message>
        <source>The sign-in took too long. Try again.</source>
        <translation>Log masuk mengambil masa terlalu lama. Cuba lagi.</translation>
    </message>
    <message>
        <source>The sign-in came back from another server, so Big 2 did not use it.</source>
        <translation>Jawapan log masuk datang daripada pelayan lain, jadi Big 2 tidak menggunakannya.</translation>
    </message>
    <message>
        <source>Your account is now in use on another device.</source>
        <translation>Akaun anda kini digunakan pada peranti lain.</translation>
    </message>
    <message>
        <source>The server does not answer. Check your connection and the address.</source>
        <translation>Pelayan tidak menjawab. Semak sambungan anda dan alamatnya.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled. Nothing has changed.</source>
        <translation>Log masuk dibatalkan. Tiada apa-apa berubah.</translation>
    </message>
    <message>
        <source>Facebook is not answering. Try again later, or play as a guest.</source>
        <translation>Facebook tidak menjawab. Cuba lagi nanti, atau main sebagai tetamu.</translation>
    </message>
    <message>
        <source>Facebook sign-in is not set up correctly on this server. Tell whoever runs it, or play as a guest.</source>
        <translation>Log masuk Facebook tidak disediakan dengan betul pada pelayan ini. Maklumkan kepada pengendalinya, atau main sebagai tetamu.</translation>
    </message>
    <message>
        <source>A new account here needs an invitation that has not run out. Ask whoever runs the server for one.</source>
        <translation>Akaun baharu di sini memerlukan jemputan yang masih sah. Minta daripada pengendali pelayan.</translation>
    </message>
    <message>
        <source>There have been too many sign-ins just now. Wait a while and try again.</source>
        <translation>Terlalu banyak log masuk sebentar tadi. Tunggu seketika dan cuba lagi.</translation>
    </message>
    <message>
        <source>Big 2 needs your name from Facebook. Try again, and allow it.</source>
        <translation>Big 2 memerlukan nama anda daripada Facebook. Cuba lagi, dan benarkannya.</translation>
    </message>
    <message>
        <source>The sign-in did not go through. Try again.</source>
        <translation>Log masuk tidak berjaya. Cuba lagi.</translation>
    </message>
    <message>
        <source>Facebook wants you to log in afresh. Try again.</source>
        <translation>Facebook mahu anda log masuk semula. Cuba lagi.</translation>
    </message>
    <message>
        <source>Your Facebook account needs attention. Visit facebook.com, then try again.</source>
        <translation>Akaun Facebook anda memerlukan perhatian. Layari facebook.com, kemudian cuba lagi.</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <translation>Meja itu sudah ditutup.</translation>
    </message>
    <message>
        <source>No table has that code. It may have closed: ask for a new invite.</source>
        <translation>Tiada meja dengan kod itu. Mungkin sudah ditutup: minta jemputan baharu.</translation>
    </message>
    <message>
        <source>That table needs a newer Big 2. Update yours to join it.</source>
        <translation>Meja itu memerlukan Big 2 yang lebih baharu. Kemas kini untuk masuk.</translation>
    </message>
    <message>
        <source>Somebody you have blocked is at that table.</source>
        <translation>Ada orang yang anda sekat di meja itu.</translation>
    </message>
    <message>
        <source>That table is full.</source>
        <translation>Meja itu penuh.</translation>
    </message>
    <message>
        <source>That table is in the middle of a match.</source>
        <translation>Perlawanan sedang berlangsung di meja itu.</translation>
    </message>
    <message>
        <source>You already have a seat at a table. Leave it first.</source>
        <translation>Anda sudah ada tempat di sebuah meja. Keluar dari situ dahulu.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute.</source>
        <translation>Terlalu banyak cubaan. Tunggu seminit.</translation>
    </message>
    <message>
        <source>Only friends can be invited from here.</source>
        <translation>Hanya rakan boleh dijemput dari sini.</translation>
    </message>
    <message>
        <source>From this server: {notice}</source>
        <translation>Daripada pelayan ini: {notice}</translation>
    </message>
    <message>
        <source>This server is too old to have clubs. Ask for it to be updated.</source>
        <translation>Pelayan ini terlalu lama untuk mempunyai kelab. Minta ia dikemas kini.</translation>
    </message>
    <message>
        <source>Only this device can reach the server, so the invite will not work for anybody else. Start the server with --host 0.0.0.0, on a network that your friends share.</source>
        <translation>Hanya peranti ini dapat mencapai pelayan, jadi jemputan tidak berfungsi untuk orang lain. Mulakan pelayan dengan --host 0.0.0.0, pada rangkaian yang dikongsi rakan anda.</translation>
    </message>
    <message>
        <source>This server does not offer Facebook sign-in.</source>
        <translation>Pelayan ini tidak menyediakan log masuk Facebook.</translation>
    </message>
    <message>
        <source>To sign in with Facebook, reach this server at {address}.</source>
        <translation>Untuk log masuk dengan Facebook, capai pelayan ini di {address}.</translation>
    </message>
    <message>
        <source>Your sign-in is kept in this device’s keyring.</source>
        <translation>Log masuk anda disimpan dalam simpanan kata laluan peranti ini.</translation>
    </message>
    <message>
        <source>This device has no keyring, so your sign-in is kept in a file private to you.</source>
        <translation>Peranti ini tiada simpanan kata laluan, jadi log masuk anda disimpan dalam fail peribadi anda.</translation>
    </message>
    <message>
        <source>No rated matches yet</source>
        <translation>Belum ada perlawanan dengan rating</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Rating {rating}</translation>
    </message>
    <message>
        <source>Won {wins} of {matches}</source>
        <translation>Menang {wins} daripada {matches}</translation>
    </message>
    <message>
        <source>At a table</source>
        <translation>Di meja</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Dalam talian</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Luar talian</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Keluar awal</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Tempat pertama</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Tempat kedua</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Tempat ketiga</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Tempat keempat</translation>
    </message>
    <message>
        <source>This match is rated.</source>
        <translation>Perlawanan ini dikira untuk rating.</translation>
    </message>
    <message>
        <source>A match is rated only when people fill every seat.</source>
        <translation>Rating hanya dikira apabila semua tempat diisi orang.</translation>
    </message>
    <message>
        <source>A match with hints, changing seats or no clock is not rated.</source>
        <translation>Perlawanan dengan petunjuk, pertukaran tempat duduk atau tanpa had masa tidak dikira untuk rating.</translation>
    </message>
    <message>
        <source>Your rating is now {rating} ({change}).</source>
        <translation>Rating anda kini {rating} ({change}).</translation>
    </message>
    <message>
        <source>The server has not yet shown how it shuffled.</source>
        <translation>Pelayan belum menunjukkan cara kad dikocok.</translation>
    </message>
    <message>
        <source>Shuffle verified: this deal was not rigged.</source>
        <translation>Kocokan disahkan: tiada penipuan dalam set ini.</translation>
    </message>
    <message>
        <source>Shuffle not verified: this device had no part in the shuffle.</source>
        <translation>Kocokan tidak disahkan: peranti ini tidak mengambil bahagian dalam kocokan.</translation>
    </message>
    <message>
        <source>A deal failed its check. This server may be cheating.</source>
        <translation>Satu set gagal semakan. Pelayan ini mungkin menipu.</translation>
    </message>
    <message>
        <source>The cards were not the shuffle that this server had promised. It is faulty or it is cheating. Do not trust its deals, and tell whoever runs it.</source>
        <translation>Kad tidak sama dengan kocokan yang dijanjikan pelayan ini. Pelayan ini rosak atau menipu. Jangan percaya pembahagian kadnya, dan maklumkan kepada pengendalinya.</translation>
    </message>
    <message>
        <source>A Big 2 server</source>
        <translation>Pelayan Big 2</translation>
    </message>
    <message>
        <source>You are invited to {club}</source>
        <translation>Anda dijemput ke {club}</translation>
    </message>
    <message>
        <source>A friend plays Big 2 here</source>
        <translation>Rakan anda bermain Big 2 di sini</translation>
    </message>
    <message>
        <source>Show it to nobody else.</source>
        <translation>Jangan tunjukkan kepada sesiapa.</translation>
    </message>
    <message>
        <source>Your Big 2 account</source>
        <translation>Akaun Big 2 anda</translation>
    </message>
    <message>
        <source>Open Big 2, choose Play online, and paste this page’s address.</source>
        <translation>Buka Big 2, pilih Main dalam talian, kemudian tampal alamat halaman ini.</translation>
    </message>
</context>
<context>
    <name>OnlineAccountScreen</name>
    <message>
        <source>Your account</source>
        <translation>Akaun anda</translation>
    </message>
    <message>
        <source>You are a guest</source>
        <translation>Anda seorang tetamu</translation>
    </message>
    <message>
        <source>Link Facebook to keep your history and rating on any device, and to find your friends.</source>
        <translation>Pautkan Facebook supaya sejarah dan rating anda kekal pada mana-mana peranti, dan untuk mencari rakan.</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>Teruskan dengan Facebook</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Log keluar</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>Pelayan: %1</translation>
    </message>
    <message>
        <source>Your recovery code brings this account back if you lose this device.</source>
        <translation>Kod pemulihan mengembalikan akaun ini jika peranti ini hilang.</translation>
    </message>
    <message>
        <source>Without a recovery code, losing this device loses the account.</source>
        <translation>Tanpa kod pemulihan, akaun turut hilang jika peranti ini hilang.</translation>
    </message>
    <message>
        <source>You stay signed in</source>
        <translation>Anda kekal log masuk</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>Padam akaun</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Sign out?</source>
        <translation>Log keluar?</translation>
    </message>
    <message>
        <source>You will need your recovery code to sign back in.</source>
        <translation>Anda perlukan kod pemulihan untuk log masuk semula.</translation>
    </message>
    <message>
        <source>You have no recovery code. Unless another device is signed in, your rating, friends and matches on this server will be lost.</source>
        <translation>Anda tiada kod pemulihan. Jika tiada peranti lain yang log masuk, rating, rakan dan perlawanan anda di pelayan ini akan hilang.</translation>
    </message>
    <message>
        <source>A guest cannot sign back in. Your rating and your matches on this server will be lost.</source>
        <translation>Tetamu tidak boleh log masuk semula. Rating dan perlawanan anda pada pelayan ini akan hilang.</translation>
    </message>
    <message>
        <source>You give up any seat that you have. Your rating and your matches are kept.</source>
        <translation>Tempat anda, jika ada, akan dilepaskan. Rating dan perlawanan anda dikekalkan.</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>Padam akaun anda?</translation>
    </message>
    <message>
        <source>Your name, picture, friends, rating and matches are erased from this server for good.</source>
        <translation>Nama, gambar, rakan, rating dan perlawanan anda akan dipadamkan terus daripada pelayan ini.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
</context>
<context>
    <name>OnlineListScreen</name>
    <message>
        <source>First place is up for grabs</source>
        <translation>Tempat pertama masih kosong</translation>
    </message>
    <message>
        <source>Your first match awaits</source>
        <translation>Perlawanan pertama menanti</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>Ajak main lagi</translation>
    </message>
    <message>
        <source>Nobody has finished a rated match yet. A match is rated when people fill every seat.</source>
        <translation>Belum ada sesiapa menamatkan perlawanan dengan rating. Rating dikira apabila semua tempat diisi orang.</translation>
    </message>
    <message>
        <source>The matches that you finish on this server will be listed here.</source>
        <translation>Perlawanan yang anda tamatkan pada pelayan ini akan disenaraikan di sini.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Find a match</source>
        <translation>Cari lawan</translation>
    </message>
</context>
<context>
    <name>OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>Main dalam talian</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>Kelab saya</translation>
    </message>
    <message>
        <source>Your account, %1</source>
        <translation>Akaun anda, %1</translation>
    </message>
    <message>
        <source>Outside the club</source>
        <translation>Di luar kelab</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>Lepaskan</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>Teruskan dengan Facebook</translation>
    </message>
    <message>
        <source>Paste an invite</source>
        <translation>Tampal jemputan</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Continue as a guest</source>
        <translation>Teruskan sebagai tetamu</translation>
    </message>
    <message>
        <source>Find a match</source>
        <translation>Cari lawan</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Main sekarang</translation>
    </message>
    <message>
        <source>Go to the event</source>
        <translation>Pergi ke acara</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Sertai meja</translation>
    </message>
    <message>
        <source>Back to your seat</source>
        <translation>Kembali ke meja</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>Main dengan bot</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung semula…</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>Lepaskan tempat anda?</translation>
    </message>
    <message>
        <source>If a match is on, a bot plays it out and you come last.</source>
        <translation>Jika perlawanan sedang berlangsung, bot akan menghabiskannya dan anda dapat tempat terakhir.</translation>
    </message>
</context>
<context>
    <name>OpenTables</name>
    <message>
        <source>Tables</source>
        <translation>Meja</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Buka meja</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>Guna jemputan</translation>
    </message>
    <message>
        <source>No table is open to everyone just now. Open one with any house rules, and invite your friends.</source>
        <translation>Tiada meja yang terbuka kepada semua buat masa ini. Buka meja dengan peraturan pilihan anda, dan jemput rakan.</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>%1. Cards: %2. Score: %3.</source>
        <translation>%1. Kad: %2. Mata: %3.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Sudah pas</translation>
    </message>
    <message>
        <source>Has hints</source>
        <translation>Ada petunjuk</translation>
    </message>
</context>
<context>
    <name>OptionPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>Reset to %1: %2</source>
        <translation>Pulihkan kepada %1: %2</translation>
    </message>
</context>
<context>
    <name>OrderControl</name>
    <message>
        <source>Highest at the top. Drag one by its handle, or use the arrows.</source>
        <translation>Yang tertinggi di atas. Seret pemegangnya, atau guna anak panah.</translation>
    </message>
    <message>
        <source>These runs do not count. Tap one to add it.</source>
        <translation>Turutan ini tidak dikira. Ketik untuk menambahnya.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Tambah %1</translation>
    </message>
</context>
<context>
    <name>OrderRow</name>
    <message>
        <source>Move %1 up</source>
        <translation>Alih %1 ke atas</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>Alih %1 ke bawah</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Buang %1</translation>
    </message>
</context>
<context>
    <name>OtherWays</name>
    <message>
        <source>Enter an address</source>
        <translation>Masukkan alamat</translation>
    </message>
    <message>
        <source>Of a friend’s or a club’s server</source>
        <translation>Pelayan rakan atau kelab</translation>
    </message>
    <message>
        <source>Run your own</source>
        <translation>Pelayan sendiri</translation>
    </message>
    <message>
        <source>Three steps, on any computer</source>
        <translation>Tiga langkah, satu komputer</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>Main berdekatan</translation>
    </message>
    <message>
        <source>Same Wi-Fi, no server</source>
        <translation>Wi-Fi sama, tanpa pelayan</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>Main dengan bot</translation>
    </message>
    <message>
        <source>They are always ready</source>
        <translation>Mereka sentiasa sedia</translation>
    </message>
</context>
<context>
    <name>OwnSeat</name>
    <message>
        <source>Your score: %1</source>
        <translation>Mata anda: %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Giliran</translation>
    </message>
</context>
<context>
    <name>OwnServerSheet</name>
    <message>
        <source>Run your own server</source>
        <translation>Jalankan pelayan sendiri</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Enter an address</source>
        <translation>Masukkan alamat</translation>
    </message>
    <message>
        <source>Get the game’s source</source>
        <translation>Dapatkan kod sumber permainan</translation>
    </message>
    <message>
        <source>Put it on a computer with Python 3.11 or newer.</source>
        <translation>Letakkannya pada komputer dengan Python 3.11 atau lebih baharu.</translation>
    </message>
    <message>
        <source>Run these in its folder</source>
        <translation>Jalankan ini dalam foldernya</translation>
    </message>
    <message>
        <source>Enter that computer’s address</source>
        <translation>Masukkan alamat komputer itu</translation>
    </message>
    <message>
        <source>For friends on the internet, see %1 in the game’s source.</source>
        <translation>Untuk rakan di internet, rujuk %1 dalam kod sumber permainan.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>PassAndPlay</name>
    <message>
        <source>Pass and play needs at least two people.</source>
        <translation>Main bergilir memerlukan sekurang-kurangnya dua orang.</translation>
    </message>
    <message>
        <source>Two players have the same name. Change one.</source>
        <translation>Dua pemain mempunyai nama yang sama. Tukar salah satu.</translation>
    </message>
</context>
<context>
    <name>PassAndPlayScreen</name>
    <message>
        <source>Pass and play</source>
        <translation>Main bergilir</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Bahagikan kad</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1 akan hilang terus.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang bermain?</translation>
    </message>
    <message>
        <source>Take turns on this device. A cover hides each hand until its owner asks for it.</source>
        <translation>Bergilir pada peranti ini. Kad setiap pemain ditutup sehingga pemiliknya membukanya.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Padam perlawanan ini?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
</context>
<context>
    <name>PastMove</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Enter an address</source>
        <translation>Masukkan alamat</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>Guna jemputan</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Menyambung…</translation>
    </message>
    <message>
        <source>Invite, code or address</source>
        <translation>Jemputan, kod atau alamat</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tampal</translation>
    </message>
    <message>
        <source>An invite names a server and a table. On the same server, the table’s code is enough.</source>
        <translation>Jemputan menyatakan pelayan dan meja. Pada pelayan yang sama, kod meja sudah memadai.</translation>
    </message>
    <message>
        <source>The server’s name or IP address, with its port if it has its own. An invite works too.</source>
        <translation>Nama atau alamat IP pelayan, dengan portnya jika berbeza. Jemputan juga boleh.</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Sambung main</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Kelajuan permainan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Tetapan</translation>
    </message>
    <message>
        <source>Restart deal</source>
        <translation>Ulang set</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>Keluar sekejap</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Simpan dan keluar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Kembali ke semakan</translation>
    </message>
</context>
<context>
    <name>PeopleSheet</name>
    <message>
        <source>Who’s here</source>
        <translation>Yang hadir</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>Keluar sekejap</translation>
    </message>
    <message>
        <source>Pause for all</source>
        <translation>Jeda semua</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Kiraan</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tutup meja</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Tonton sahaja</translation>
    </message>
    <message>
        <source>Stay out of the queue for a seat.</source>
        <translation>Tidak beratur untuk tempat.</translation>
    </message>
    <message>
        <source>The queue for a seat is full.</source>
        <translation>Barisan untuk tempat sudah penuh.</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>Penonton</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>Mereka melihat meja, tetapi bukan kad sesiapa.</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>Kunci meja</translation>
    </message>
    <message>
        <source>Nobody new can join or watch.</source>
        <translation>Orang baharu tidak boleh masuk atau menonton.</translation>
    </message>
</context>
<context>
    <name>PersonSheet</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Benarkan petunjuk</translation>
    </message>
    <message>
        <source>For a child or a beginner. Everyone can see who has them.</source>
        <translation>Untuk kanak-kanak atau pemain baharu. Semua boleh melihat siapa yang mendapatnya.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Ganti bot</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>Kosongkan tempat ini</translation>
    </message>
    <message>
        <source>Remove for the evening</source>
        <translation>Keluarkan untuk malam ini</translation>
    </message>
    <message>
        <source>%1 cannot come back to this table. Their points stay in the tally.</source>
        <translation>%1 tidak boleh kembali ke meja ini. Matanya kekal dalam kiraan.</translation>
    </message>
    <message>
        <source>%1 leaves the table, and can join again.</source>
        <translation>%1 meninggalkan meja, dan boleh masuk semula.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Keluarkan pemain ini?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Keluarkan</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>Hai!</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Cantik main!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Alamak!</translation>
    </message>
    <message>
        <source>Let me think</source>
        <translation>Fikir sekejap</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Giliran awak!</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>Terima kasih</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Seronok main</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>Sekali lagi?</translation>
    </message>
</context>
<context>
    <name>PhrasesSheet</name>
    <message>
        <source>Say</source>
        <translation>Cakap</translation>
    </message>
    <message>
        <source>Mute other players</source>
        <translation>Senyapkan pemain lain</translation>
    </message>
</context>
<context>
    <name>PictureButtons</name>
    <message>
        <source>Save picture</source>
        <translation>Simpan gambar</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Salin gambar</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save picture</source>
        <translation>Simpan gambar</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Gambar (*.png)</translation>
    </message>
</context>
<context>
    <name>PlanPanel</name>
    <message>
        <source>The plan at your first turn</source>
        <translation>Rancangan pada giliran pertama</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>PlayingPanel</name>
    <message>
        <source>Playing</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Kelajuan permainan</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>Pas auto</translation>
    </message>
    <message>
        <source>Passes for you when you have no legal play.</source>
        <translation>Pas bagi pihak anda apabila tiada kad yang boleh turun.</translation>
    </message>
    <message>
        <source>Quick tricks</source>
        <translation>Pusingan pantas</translation>
    </message>
    <message>
        <source>Moves on at once when no card still out can beat a play.</source>
        <translation>Terus bersambung apabila tiada kad yang tinggal dapat mengalahkan kad di meja.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Kad keluar</translation>
    </message>
    <message>
        <source>Keeps a chart of the played cards on the table.</source>
        <translation>Memaparkan carta kad yang sudah turun di meja.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Bual di meja</translation>
    </message>
    <message>
        <source>Shows what rivals and other players say.</source>
        <translation>Memaparkan kata-kata pesaing dan pemain lain.</translation>
    </message>
</context>
<context>
    <name>PlaysSheet</name>
    <message>
        <source>This deal’s plays</source>
        <translation>Langkah set ini</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>Belum ada kad diturunkan.</translation>
    </message>
    <message>
        <source>Trick %1</source>
        <translation>Pusingan %1</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Caught {name} on {count} cards</source>
        <translation>Habis ketika {name} masih {count} kad</translation>
    </message>
    <message>
        <source>Out with {name} down to one card</source>
        <translation>Habis ketika {name} tinggal satu kad</translation>
    </message>
    <message>
        <source>Caught you on {count} cards</source>
        <translation>Habis ketika anda masih {count} kad</translation>
    </message>
    <message>
        <source>Out with you down to one card</source>
        <translation>Habis ketika anda tinggal satu kad</translation>
    </message>
    <message>
        <source>Dealt a dragon</source>
        <translation>Mendapat naga</translation>
    </message>
    <message>
        <source>A straight flush</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Empat sama</translation>
    </message>
    <message>
        <source>Ran out {count} cards unanswered</source>
        <translation>{count} kad berturut tanpa balasan</translation>
    </message>
    <message>
        <source>Won the deal, scoring {points}</source>
        <translation>Menang set dengan mata {points}</translation>
    </message>
    <message>
        <source>{name}, deal {deal}</source>
        <translation>{name}, set {deal}</translation>
    </message>
    <message>
        <source>The leaders finished level.</source>
        <translation>Para pendahulu berakhir seri.</translation>
    </message>
    <message>
        <source>One deal decided it.</source>
        <translation>Satu set menentukannya.</translation>
    </message>
    <message>
        <source>You led from the start.</source>
        <translation>Anda mendahului dari awal.</translation>
    </message>
    <message>
        <source>{name} led from the start.</source>
        <translation>{name} mendahului dari awal.</translation>
    </message>
    <message>
        <source>You took the lead for good in deal {deal}.</source>
        <translation>Anda terus mendahului sejak set {deal}.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in deal {deal}.</source>
        <translation>{name} terus mendahului sejak set {deal}.</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Match over</source>
        <translation>Perlawanan tamat</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Kiraan</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Perjalanannya</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Best moments</source>
        <translation>Detik terbaik</translation>
    </message>
    <message>
        <source>Opens the review of this deal</source>
        <translation>Membuka semakan set ini</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Main lagi</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>A saved file was damaged, so Big 2 went on without what it could not read. The file was kept as {file} in {folder}.</source>
        <translation>Satu fail simpanan rosak, jadi Big 2 diteruskan tanpa bahagian yang tidak dapat dibaca. Fail itu disimpan sebagai {file} dalam {folder}.</translation>
    </message>
    <message>
        <source>A saved match is damaged and cannot be continued. It was kept in {file}, and your other matches are safe.</source>
        <translation>Satu perlawanan yang disimpan telah rosak dan tidak dapat disambung. Ia disimpan dalam {file}, dan perlawanan anda yang lain selamat.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Big 2, so it was left untouched. Update the game to use it. Until then you can play, but nothing is saved to that file.</source>
        <translation>{file} disimpan oleh Big 2 yang lebih baharu, jadi tidak diusik. Kemas kini permainan untuk menggunakannya. Sementara itu anda boleh bermain, tetapi tiada apa-apa disimpan ke fail itu.</translation>
    </message>
    <message>
        <source>{file} in {folder} could not be converted for this version of Big 2, so it was left untouched. You can play, but nothing is saved to that file.</source>
        <translation>{file} dalam {folder} tidak dapat ditukar untuk Big 2 versi ini, jadi ia tidak diusik. Anda boleh terus bermain, tetapi tiada apa-apa disimpan ke fail itu.</translation>
    </message>
    <message>
        <source>The disk is full, so your progress is not being saved. You can play on. Free some space in {folder} to save again.</source>
        <translation>Storan penuh, jadi kemajuan anda tidak disimpan. Anda boleh terus bermain. Kosongkan ruang dalam {folder} untuk menyimpan semula.</translation>
    </message>
    <message>
        <source>{folder} is read-only, so your progress is not being saved. You can play on.</source>
        <translation>{folder} adalah baca sahaja, jadi kemajuan anda tidak disimpan. Anda boleh terus bermain.</translation>
    </message>
    <message>
        <source>Big 2 cannot write {file} in {folder}, so your progress is not being saved. You can play on.</source>
        <translation>Big 2 tidak dapat menulis {file} dalam {folder}, jadi kemajuan anda tidak disimpan. Anda boleh terus bermain.</translation>
    </message>
    <message>
        <source>Big 2 is already open in another window, which keeps your saved matches. You can play here too, but this window saves nothing.</source>
        <translation>Big 2 sudah dibuka dalam tetingkap lain, yang menyimpan perlawanan anda. Anda boleh bermain di sini juga, tetapi tetingkap ini tidak menyimpan apa-apa.</translation>
    </message>
    <message>
        <source>Your data is in {file}, and that drive or folder is not there. You can play on: new progress is kept on this computer, and added to your data when Big 2 next starts with the drive connected.</source>
        <translation>Data anda berada dalam {file}, tetapi pemacu atau folder itu tiada. Anda boleh terus bermain: kemajuan baharu disimpan pada komputer ini, dan ditambah pada data anda apabila Big 2 dimulakan dengan pemacu itu bersambung.</translation>
    </message>
    <message>
        <source>What you played while your drive was away could not be added to {folder}. It is safe in {file}, and Big 2 will try again when it next starts.</source>
        <translation>Permainan anda semasa pemacu tiada tidak dapat ditambah ke {folder}. Semuanya selamat dalam {file}, dan Big 2 akan mencuba lagi apabila dimulakan nanti.</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Highest rating</source>
        <translation>Rating tertinggi</translation>
    </message>
    <message>
        <source>Not earned yet. Deals with a hint or an undo do not count.</source>
        <translation>Belum dicapai. Set dengan petunjuk atau undur tidak dikira.</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Rating {rating}</translation>
    </message>
    <message>
        <source>Rating {before} → {after}</source>
        <translation>Rating {before} → {after}</translation>
    </message>
    <message>
        <source>Between {below} and {above}</source>
        <translation>Antara {below} dengan {above}</translation>
    </message>
    <message>
        <source>On the way up to {above}</source>
        <translation>Sedang mengejar {above}</translation>
    </message>
    <message>
        <source>A match for {below}</source>
        <translation>Setanding dengan {below}</translation>
    </message>
    <message>
        <source>The coach is going through your deals. Still to do: {count}.</source>
        <translation>Jurulatih sedang menyemak set anda. Berbaki: {count}.</translation>
    </message>
    <message>
        <source>Finish a deal against bots, with no hint or undo, to get a rating.</source>
        <translation>Habiskan satu set menentang bot, tanpa petunjuk atau undur, untuk mendapat rating.</translation>
    </message>
    <message>
        <source>Rated deals: {count}. Good choices raise it, whatever cards you get.</source>
        <translation>Set yang dinilai: {count}. Pilihan yang baik menaikkannya, apa jua kad anda.</translation>
    </message>
    <message>
        <source>Rated deals: {count}. The range narrows as you play.</source>
        <translation>Set yang dinilai: {count}. Julatnya mengecil semakin anda bermain.</translation>
    </message>
    <message>
        <source>Best deal</source>
        <translation>Set terbaik</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Perlawanan terbaik</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Menang berturut</translation>
    </message>
    <message>
        <source>Most cards caught</source>
        <translation>Baki lawan terbanyak</translation>
    </message>
    <message>
        <source>Longest finish</source>
        <translation>Penamat terpanjang</translation>
    </message>
    <message>
        <source>First earned on {day}. Times so far: {count}.</source>
        <translation>Pertama kali dicapai pada {day}. Setakat ini: {count} kali.</translation>
    </message>
    <message>
        <source>First out</source>
        <translation>Habis dahulu</translation>
    </message>
    <message>
        <source>Win a deal.</source>
        <translation>Menang satu set.</translation>
    </message>
    <message>
        <source>Two over two</source>
        <translation>Dua atas dua</translation>
    </message>
    <message>
        <source>Beat a single 2 with a higher 2.</source>
        <translation>Kalahkan sekeping 2 dengan 2 yang lebih tinggi.</translation>
    </message>
    <message>
        <source>Big finish</source>
        <translation>Tamat bergaya</translation>
    </message>
    <message>
        <source>Win with five cards as your last play.</source>
        <translation>Menang dengan lima kad sebagai turunan terakhir.</translation>
    </message>
    <message>
        <source>Who needs a 2?</source>
        <translation>Tak perlu 2</translation>
    </message>
    <message>
        <source>Win a deal in which you were dealt no 2.</source>
        <translation>Menang satu set tanpa mendapat sekeping pun 2.</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>Tanpa pas</translation>
    </message>
    <message>
        <source>Win a deal without passing once.</source>
        <translation>Menang satu set tanpa pas walau sekali.</translation>
    </message>
    <message>
        <source>Smallest last</source>
        <translation>Si kecil terakhir</translation>
    </message>
    <message>
        <source>Win with a single 3 as your last play.</source>
        <translation>Menang dengan sekeping 3 sebagai turunan terakhir.</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>Cukup empat</translation>
    </message>
    <message>
        <source>Play four of a kind.</source>
        <translation>Turunkan empat sama.</translation>
    </message>
    <message>
        <source>One suit, in line</source>
        <translation>Kemas sebaris</translation>
    </message>
    <message>
        <source>Play a straight flush.</source>
        <translation>Turunkan straight flush.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Tanpa cela</translation>
    </message>
    <message>
        <source>Make eight or more choices in a deal, and have the coach fault none.</source>
        <translation>Buat lapan pilihan atau lebih dalam satu set tanpa ditegur jurulatih.</translation>
    </message>
    <message>
        <source>Gate guard</source>
        <translation>Penjaga pintu</translation>
    </message>
    <message>
        <source>Win after making three plays while the next player holds one card.</source>
        <translation>Menang selepas tiga kali turun ketika pemain seterusnya tinggal satu kad.</translation>
    </message>
    <message>
        <source>Clean run</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>Win by playing your last nine cards or more with nobody answering.</source>
        <translation>Menang dengan menurunkan sembilan kad terakhir atau lebih tanpa dibalas.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Sabar</translation>
    </message>
    <message>
        <source>Win after passing three times when you could have played.</source>
        <translation>Menang selepas tiga kali pas walaupun boleh turun.</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>Dari belakang</translation>
    </message>
    <message>
        <source>Win from seven cards or more when another player is down to one.</source>
        <translation>Menang daripada tujuh kad atau lebih ketika pemain lain tinggal satu.</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Ekspres</translation>
    </message>
    <message>
        <source>Empty your hand in four plays or fewer.</source>
        <translation>Habiskan kad dalam empat turunan atau kurang.</translation>
    </message>
    <message>
        <source>Frozen out</source>
        <translation>Terbeku</translation>
    </message>
    <message>
        <source>Win before one of the others has played a card.</source>
        <translation>Menang sebelum salah seorang lawan sempat menurunkan kad.</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>Peluang tipis</translation>
    </message>
    <message>
        <source>Win with a hand that the coach gave less than a 5% chance.</source>
        <translation>Menang dengan kad yang menurut jurulatih berpeluang kurang daripada 5%.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>Hatrik</translation>
    </message>
    <message>
        <source>Win three deals in a row in one match.</source>
        <translation>Menang tiga set berturut-turut dalam satu perlawanan.</translation>
    </message>
    <message>
        <source>Full net</source>
        <translation>Pukat penuh</translation>
    </message>
    <message>
        <source>Catch three players on ten cards or more each.</source>
        <translation>Menang ketika tiga pemain masih memegang sepuluh kad atau lebih.</translation>
    </message>
    <message>
        <source>Last to first</source>
        <translation>Bangkit juara</translation>
    </message>
    <message>
        <source>Win a match of four deals or more after being last at halfway.</source>
        <translation>Menang perlawanan empat set atau lebih selepas berada di tempat terakhir pada separuh jalan.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Penewas gergasi</translation>
    </message>
    <message>
        <source>Win a match of four deals or more against a table of Hard bots.</source>
        <translation>Menang perlawanan empat set atau lebih menentang semeja bot Sukar.</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>Your name</source>
        <translation>Nama anda</translation>
    </message>
</context>
<context>
    <name>ProfileScreen</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Name, picture, text size</source>
        <translation>Nama, gambar, saiz teks</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Sejarah</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Main satu perlawanan</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>How the others see you</source>
        <translation>Rupa anda pada pemain lain</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
</context>
<context>
    <name>PuzzleOverlay</name>
    <message>
        <source>Solved!</source>
        <translation>Selesai!</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>Itulah langkahnya</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>Kembali ke jurulatih</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Teka-teki lain</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah anda</translation>
    </message>
    <message>
        <source>In your deal</source>
        <translation>Dalam set anda</translation>
    </message>
    <message>
        <source>Tempting</source>
        <translation>Godaan</translation>
    </message>
</context>
<context>
    <name>PuzzleRatingPanel</name>
    <message>
        <source>Puzzle rating</source>
        <translation>Rating teka-teki</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>Betul sekali cuba: %1 daripada %2</translation>
    </message>
    <message>
        <source>Puzzles get harder as it rises.</source>
        <translation>Makin tinggi, makin sukar soalannya.</translation>
    </message>
</context>
<context>
    <name>PuzzleSearch</name>
    <message>
        <source>No puzzle was found</source>
        <translation>Tiada teka-teki ditemui</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Mencari teka-teki…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Your own mistake</source>
        <translation>Kesilapan anda</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>Pasti menang</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Menyekat</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>Pas atau turun</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>Pecah atau simpan</translation>
    </message>
    <message>
        <source>You can win for certain, however the unseen cards lie. Find how.</source>
        <translation>Anda pasti boleh menang, tak kira di tangan siapa kad yang belum kelihatan. Cari caranya.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Cari langkah terbaik.</translation>
    </message>
    <message>
        <source>In one of your deals you passed here. Find a better move.</source>
        <translation>Dalam satu set dahulu, anda pas di sini. Cari langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>In one of your deals you played {cards} here. Find a better move.</source>
        <translation>Dalam satu set dahulu, anda turunkan {cards} di sini. Cari langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>Right. The win is still certain.</source>
        <translation>Betul. Kemenangan masih pasti.</translation>
    </message>
    <message>
        <source>Not bad, but there is a better move. Try again.</source>
        <translation>Boleh tahan, tetapi ada yang lebih baik. Cuba lagi.</translation>
    </message>
    <message>
        <source>That leaves the win to chance. Try again.</source>
        <translation>Kalau begitu, menang bergantung pada nasib. Cuba lagi.</translation>
    </message>
    <message>
        <source>Not certain: {name} could hold {cards} and stop you. Try again.</source>
        <translation>Belum pasti: {name} mungkin memegang {cards} dan menyekat anda. Cuba lagi.</translation>
    </message>
    <message>
        <source>The tempting play</source>
        <translation>Langkah yang menggoda</translation>
    </message>
    <message>
        <source>Your puzzle rating goes from {before} to {after}.</source>
        <translation>Rating teka-teki anda daripada {before} menjadi {after}.</translation>
    </message>
    <message>
        <source>No mistakes are waiting. When a move of yours is one, it comes back here as a puzzle.</source>
        <translation>Tiada kesilapan yang menunggu. Jika anda tersilap, ia kembali ke sini sebagai teka-teki.</translation>
    </message>
    <message>
        <source>No puzzle of this kind was found under your rules. Try another.</source>
        <translation>Teka-teki jenis ini tidak ditemui dengan peraturan anda. Cuba yang lain.</translation>
    </message>
    <message>
        <source>Solved! Nothing could have stopped you.</source>
        <translation>Berjaya! Tiada apa yang dapat menyekat anda.</translation>
    </message>
    <message>
        <source>On average that costs {points} points. Try again.</source>
        <translation>Secara purata, langkah itu rugi {points} mata. Cuba lagi.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah anda</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Teka-teki lain</translation>
    </message>
</context>
<context>
    <name>QrPlate</name>
    <message>
        <source>QR code of %1</source>
        <translation>Kod QR untuk %1</translation>
    </message>
</context>
<context>
    <name>QuestionCards</name>
    <message>
        <source>You play</source>
        <translation>Anda turunkan</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Di meja</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message>
        <source>Your rating over time</source>
        <translation>Rating anda dari masa ke masa</translation>
    </message>
</context>
<context>
    <name>RatingPanel</name>
    <message>
        <source>No rating yet</source>
        <translation>Belum ada rating</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 berkata: %2</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Move by move</source>
        <translation>Langkah demi langkah</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Tunjuk semua kad</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>Cuba semula</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Selangkah ke belakang</translation>
    </message>
    <message>
        <source>Next choice</source>
        <translation>Seterusnya</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Selangkah ke depan</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Send the report</source>
        <translation>Hantar laporan</translation>
    </message>
    <message>
        <source>What happened? (optional)</source>
        <translation>Apa yang berlaku? (pilihan)</translation>
    </message>
    <message>
        <source>Block them too</source>
        <translation>Sekat juga</translation>
    </message>
    <message>
        <source>Only whoever runs this server reads it, with your name.</source>
        <translation>Hanya pengendali pelayan ini yang membacanya, bersama nama anda.</translation>
    </message>
</context>
<context>
    <name>ResultRow</name>
    <message>
        <source>Last play</source>
        <translation>Kad penutup</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Jumlah %1</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>Yang hadir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Semak</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Cabar rakan</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undur</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Kembali ke semakan</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Set seterusnya</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>Menunggu yang lain</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Next: gestures</source>
        <translation>Seterusnya: gerak jari</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Permulaan</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Pusingan {number}</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Langkah terbaik</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Memadai</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>Kurang tepat</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Silap</translation>
    </message>
    <message>
        <source>The coach would have done the same.</source>
        <translation>Jurulatih pun akan buat begitu.</translation>
    </message>
    <message>
        <source>On average it costs {points} points.</source>
        <translation>Secara purata, rugi {points} mata.</translation>
    </message>
    <message>
        <source>A close call: it costs only about {points} points.</source>
        <translation>Beza sedikit: rugi kira-kira {points} mata sahaja.</translation>
    </message>
    <message>
        <source>A close call: it is as good as the coach’s move.</source>
        <translation>Beza sedikit: sama baik dengan langkah jurulatih.</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this, where the better move tells.</source>
        <translation>Kad yang tidak kelihatan boleh tersebar begini, dan di sini langkah yang lebih baik berkesan.</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this too.</source>
        <translation>Kad yang tidak kelihatan boleh juga tersebar begini.</translation>
    </message>
    <message>
        <source>These are the cards as they really lay.</source>
        <translation>Inilah kad yang sebenar.</translation>
    </message>
    <message>
        <source>As the cards really lay, the better move gained nothing. You could not know that, and it gains on average: try other cards.</source>
        <translation>Dengan kad yang sebenar, langkah yang lebih baik tidak untung. Anda tidak mungkin tahu, dan secara purata ia untung: cuba kad lain.</translation>
    </message>
    <message>
        <source>You won the deal</source>
        <translation>Anda menang set ini</translation>
    </message>
    <message>
        <source>{name} won the deal</source>
        <translation>{name} menang set ini</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Kad sudah dibahagikan.</translation>
    </message>
    <message>
        <source>You played the {play}.</source>
        <translation>Anda turunkan {play}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Anda pas.</translation>
    </message>
    <message>
        <source>{name} played the {play}.</source>
        <translation>{name} turunkan {play}.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} pas.</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review of deal %1</source>
        <translation>Semakan set %1</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Cabar rakan</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Langkah demi langkah</translation>
    </message>
    <message>
        <source>The coach is going through your moves…</source>
        <translation>Jurulatih sedang meneliti langkah anda…</translation>
    </message>
    <message>
        <source>This deal has not been saved, so it cannot be reviewed.</source>
        <translation>Set ini tidak disimpan, jadi tidak dapat disemak.</translation>
    </message>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>Jangkaan skor anda, setiap pusingan. Seret untuk main semula.</translation>
    </message>
</context>
<context>
    <name>RivalCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>To win · %1</source>
        <translation>Hadiah · %1</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Guna</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Digunakan</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Back to the rivals</source>
        <translation>Kembali ke pesaing</translation>
    </message>
    <message>
        <source>{rival}’s table</source>
        <translation>Meja {rival}</translation>
    </message>
    <message>
        <source>Races out, and never saves a 2</source>
        <translation>Tergesa-gesa, tidak pernah menyimpan 2</translation>
    </message>
    <message>
        <source>Hoards 2s until the very end</source>
        <translation>Menyimpan kad 2 hingga ke akhir</translation>
    </message>
    <message>
        <source>Passes slyly, with high cards in hand</source>
        <translation>Licik: pas walau ada kad tinggi</translation>
    </message>
    <message>
        <source>Would sooner pass than split a pair</source>
        <translation>Rela pas daripada memecah pasangan</translation>
    </message>
    <message>
        <source>Cannot resist a five-card hand</source>
        <translation>Tidak tahan melihat gabungan lima kad</translation>
    </message>
    <message>
        <source>Leads small, and saves a big finish</source>
        <translation>Mula kecil, simpan penamat besar</translation>
    </message>
    <message>
        <source>Blocks hard when anyone is nearly out</source>
        <translation>Menghalang apabila ada yang hampir habis</translation>
    </message>
    <message>
        <source>Hard at full strength, with no bad habits</source>
        <translation>Kekuatan penuh, tanpa tabiat buruk</translation>
    </message>
    <message>
        <source>Race you!</source>
        <translation>Jom lumba!</translation>
    </message>
    <message>
        <source>Why wait?</source>
        <translation>Tunggu apa lagi?</translation>
    </message>
    <message>
        <source>First!</source>
        <translation>Saya dulu!</translation>
    </message>
    <message>
        <source>You’re so quick!</source>
        <translation>Lajunya awak!</translation>
    </message>
    <message>
        <source>No hurry.</source>
        <translation>Tak perlu gopoh.</translation>
    </message>
    <message>
        <source>I was saving that.</source>
        <translation>Itu simpanan saya.</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>Masa untuk tidur.</translation>
    </message>
    <message>
        <source>Over already?</source>
        <translation>Dah habis?</translation>
    </message>
    <message>
        <source>Still waters run deep.</source>
        <translation>Diam-diam ubi berisi.</translation>
    </message>
    <message>
        <source>After you…</source>
        <translation>Silakan dulu…</translation>
    </message>
    <message>
        <source>Didn’t see me coming?</source>
        <translation>Tak sangka, kan?</translation>
    </message>
    <message>
        <source>You slipped past me.</source>
        <translation>Awak terlepas.</translation>
    </message>
    <message>
        <source>Let’s get to work.</source>
        <translation>Mari mula bekerja.</translation>
    </message>
    <message>
        <source>These stay together.</source>
        <translation>Yang ini kekal bersama.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Biar lambat asal selamat.</translation>
    </message>
    <message>
        <source>Fairly won.</source>
        <translation>Menang dengan adil.</translation>
    </message>
    <message>
        <source>Watch this!</source>
        <translation>Tengok ni!</translation>
    </message>
    <message>
        <source>Ta-da!</source>
        <translation>Tadaa!</translation>
    </message>
    <message>
        <source>Applause, please!</source>
        <translation>Tepuk tangan!</translation>
    </message>
    <message>
        <source>You stole my show!</source>
        <translation>Awak curi tumpuan!</translation>
    </message>
    <message>
        <source>All in good time.</source>
        <translation>Semua ada masanya.</translation>
    </message>
    <message>
        <source>And now I fly.</source>
        <translation>Masa untuk terbang.</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>Seperti dirancang.</translation>
    </message>
    <message>
        <source>Gracefully done.</source>
        <translation>Sungguh anggun.</translation>
    </message>
    <message>
        <source>I’m watching you.</source>
        <translation>Saya perhatikan awak.</translation>
    </message>
    <message>
        <source>Not so fast.</source>
        <translation>Nanti dulu.</translation>
    </message>
    <message>
        <source>Caught you.</source>
        <translation>Dah kena.</translation>
    </message>
    <message>
        <source>You got away this time.</source>
        <translation>Kali ini awak selamat.</translation>
    </message>
    <message>
        <source>So you made it this far.</source>
        <translation>Sampai juga awak ke sini.</translation>
    </message>
    <message>
        <source>The end is near.</source>
        <translation>Pengakhiran sudah hampir.</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>Seperti saya jangka.</translation>
    </message>
    <message>
        <source>A worthy opponent.</source>
        <translation>Lawan yang setanding.</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Buluh</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ombak</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Berangan</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidian</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <translation>Meja: {name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <translation>Belakang kad: {name}</translation>
    </message>
    <message>
        <source>Beat {rival}</source>
        <translation>Kalahkan {rival}</translation>
    </message>
    <message>
        <source>Beat {rival} to open this table.</source>
        <translation>Kalahkan {rival} untuk membuka meja ini.</translation>
    </message>
    <message>
        <source>Matches won: {won} of {played}.</source>
        <translation>Menang: {won} daripada {played} perlawanan.</translation>
    </message>
    <message>
        <source>You have the star for winning without help.</source>
        <translation>Bintang diraih kerana menang tanpa bantuan.</translation>
    </message>
    <message>
        <source>Win with no hint or undo for a star.</source>
        <translation>Menang tanpa petunjuk atau undur untuk meraih bintang.</translation>
    </message>
    <message>
        <source>Finish the match in first place to climb.</source>
        <translation>Dapatkan tempat pertama untuk naik.</translation>
    </message>
    <message>
        <source>You have beaten every rival!</source>
        <translation>Semua pesaing telah dikalahkan!</translation>
    </message>
    <message>
        <source>{rival} will play you now.</source>
        <translation>{rival} kini sedia melawan anda.</translation>
    </message>
    <message>
        <source>You also win a prize.</source>
        <translation>Anda juga mendapat hadiah.</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Rivals</source>
        <translation>Pesaing</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Ditewaskan: %1/%2</translation>
    </message>
    <message>
        <source>Continue against %1</source>
        <translation>Teruskan melawan %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Lawan %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>That is the name of a preset.</source>
        <translation>Itu nama peraturan sedia ada.</translation>
    </message>
    <message>
        <source>This replaces the saved rules “{name}”.</source>
        <translation>Ini akan menggantikan peraturan “{name}” yang disimpan.</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>Anda sudah ada peraturan bernama “{name}”.</translation>
    </message>
    <message>
        <source>You have {count} saved rule sets. Delete one first.</source>
        <translation>Anda sudah menyimpan {count} peraturan. Padam satu dahulu.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Kad setiap pemain</translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation>Susunan bunga</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>Arah giliran</translation>
    </message>
    <message>
        <source>The first play</source>
        <translation>Langkah pertama</translation>
    </message>
    <message>
        <source>Who opens later deals</source>
        <translation>Pembuka set seterusnya</translation>
    </message>
    <message>
        <source>After a pass</source>
        <translation>Selepas pas</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tiga sama</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Dua pasang</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Empat sama</translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Straight order</source>
        <translation>Susunan straight</translation>
    </message>
    <message>
        <source>Deciding cards</source>
        <translation>Kad pemutus</translation>
    </message>
    <message>
        <source>Answering five cards</source>
        <translation>Melawan lima kad</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>A player’s last card</source>
        <translation>Kad terakhir pemain</translation>
    </message>
    <message>
        <source>Going out on a 2</source>
        <translation>Habis dengan 2</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>A hopeless hand</source>
        <translation>Kad tiada harapan</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>Pendarab</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Denda berganda</translation>
    </message>
    <message>
        <source>Who pays whom</source>
        <translation>Siapa bayar siapa</translation>
    </message>
    <message>
        <source>Deals in a match</source>
        <translation>Set setiap perlawanan</translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>Had mata</translation>
    </message>
    <message>
        <source>When a deal ends</source>
        <translation>Bila set tamat</translation>
    </message>
    <message>
        <source>Points for places</source>
        <translation>Mata kedudukan</translation>
    </message>
    <message>
        <source>The price of a 2</source>
        <translation>Harga kad 2</translation>
    </message>
    <message>
        <source>Caught with a 2</source>
        <translation>Tersangkut dengan 2</translation>
    </message>
    <message>
        <source>Each 2 left in your hand doubles your penalty.</source>
        <translation>Setiap kad 2 yang tinggal di tangan menggandakan denda anda.</translation>
    </message>
    <message>
        <source>Caught with a bomb</source>
        <translation>Tersangkut dengan bom</translation>
    </message>
    <message>
        <source>Four of a kind left in your hand doubles your penalty, and so does a straight flush.</source>
        <translation>Empat sama yang tinggal di tangan menggandakan denda anda, begitu juga straight flush.</translation>
    </message>
    <message>
        <source>Winning with a 2</source>
        <translation>Menang dengan 2</translation>
    </message>
    <message>
        <source>Every penalty doubles if a 2 is the deciding card of the winner’s last play.</source>
        <translation>Semua denda berganda jika kad pemutus dalam langkah terakhir pemenang ialah 2.</translation>
    </message>
    <message>
        <source>Winning with a bomb</source>
        <translation>Menang dengan bom</translation>
    </message>
    <message>
        <source>Every penalty doubles if the winner goes out with four of a kind or a straight flush.</source>
        <translation>Semua denda berganda jika pemenang habis dengan empat sama atau straight flush.</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dua</translation>
    </message>
    <message>
        <source>Two play, head to head.</source>
        <translation>Dua pemain, satu lawan satu.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tiga</translation>
    </message>
    <message>
        <source>Three play, each for themselves.</source>
        <translation>Tiga pemain, tanpa pasukan.</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Empat</translation>
    </message>
    <message>
        <source>Four play, each for themselves.</source>
        <translation>Empat pemain, tanpa pasukan.</translation>
    </message>
    <message>
        <source>13 cards</source>
        <translation>13 kad</translation>
    </message>
    <message>
        <source>Everyone is dealt 13 cards.</source>
        <translation>Setiap orang dapat 13 kad.</translation>
    </message>
    <message>
        <source>17 cards</source>
        <translation>17 kad</translation>
    </message>
    <message>
        <source>Everyone is dealt 17 cards.</source>
        <translation>Setiap orang dapat 17 kad.</translation>
    </message>
    <message>
        <source>21 cards</source>
        <translation>21 kad</translation>
    </message>
    <message>
        <source>Everyone is dealt 21 cards.</source>
        <translation>Setiap orang dapat 21 kad.</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Lawan jam</translation>
    </message>
    <message>
        <source>Turns go counter-clockwise: the next player sits on your right.</source>
        <translation>Giliran melawan arah jam: pemain seterusnya di sebelah kanan anda.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Ikut jam</translation>
    </message>
    <message>
        <source>Turns go clockwise: the next player sits on your left.</source>
        <translation>Giliran mengikut arah jam: pemain seterusnya di sebelah kiri anda.</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Macam biasa</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, is played like any other.</source>
        <translation>Naga, iaitu sekeping daripada setiap nombor, dimainkan seperti biasa.</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <translation>Terus menang</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, wins before anyone plays. The others are scored on all their cards.</source>
        <translation>Naga, iaitu sekeping daripada setiap nombor, menang sebelum sesiapa turun. Semua kad pemain lain dikira sebagai denda.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Bahagi semula</translation>
    </message>
    <message>
        <source>If anyone is dealt a dragon, a hand with one card of every rank, the cards are dealt again.</source>
        <translation>Jika sesiapa mendapat naga, iaitu sekeping daripada setiap nombor, kad dibahagikan semula.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Main sahaja</translation>
    </message>
    <message>
        <source>You play the hand you are dealt, however weak.</source>
        <translation>Anda main kad yang diterima, walau selemah mana pun.</translation>
    </message>
    <message>
        <source>Redeal if all low</source>
        <translation>Ulang jika kecil</translation>
    </message>
    <message>
        <source>If any hand has no jack, queen, king, ace or 2, the cards are dealt again.</source>
        <translation>Jika ada pemain yang tiada J, Q, K, A atau 2 langsung, kad dibahagikan semula.</translation>
    </message>
    <message>
        <source>Redeal if weak</source>
        <translation>Ulang jika lemah</translation>
    </message>
    <message>
        <source>If any hand has no ace, no 2, and at most two jacks, queens or kings, the cards are dealt again.</source>
        <translation>Jika ada pemain yang tiada A, tiada 2, dan paling banyak dua keping J, Q atau K, kad dibahagikan semula.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Boleh</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Tidak boleh</translation>
    </message>
    <message>
        <source>Three cards of one rank are a triple. The higher rank wins.</source>
        <translation>Tiga kad bernombor sama dipanggil tiga sama. Nombor lebih tinggi menang.</translation>
    </message>
    <message>
        <source>Three of a rank cannot be played alone, only in a full house.</source>
        <translation>Tiga sama tidak boleh turun sendiri, hanya dalam full house.</translation>
    </message>
    <message>
        <source>Two pairs can be played together. The highest card wins.</source>
        <translation>Dua pasang boleh turun serentak. Kad tertinggi menang.</translation>
    </message>
    <message>
        <source>Two pairs cannot be played together.</source>
        <translation>Dua pasang tidak boleh turun serentak.</translation>
    </message>
    <message>
        <source>With a fifth card</source>
        <translation>Dengan kad kelima</translation>
    </message>
    <message>
        <source>Four of a kind is played with any fifth card. The rank of the four decides.</source>
        <translation>Empat sama turun bersama mana-mana kad kelima. Nombor empat kad itu menjadi pemutus.</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>Empat kad sahaja</translation>
    </message>
    <message>
        <source>Four of a kind is played as four cards, with no fifth. The higher rank wins.</source>
        <translation>Empat sama turun sebagai empat kad, tanpa kad kelima. Nombor lebih tinggi menang.</translation>
    </message>
    <message>
        <source>Suit first</source>
        <translation>Bunga dahulu</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher suit wins, then the higher top card.</source>
        <translation>Lima kad sebunga ialah flush. Bunga lebih tinggi menang, kemudian barulah kad tertinggi.</translation>
    </message>
    <message>
        <source>Top card first</source>
        <translation>Kad tertinggi dahulu</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher top rank wins, then the higher suit.</source>
        <translation>Lima kad sebunga ialah flush. Nombor tertinggi menang, kemudian barulah bunga.</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>Satu demi satu</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. All five ranks are compared from the top, and the suit comes last.</source>
        <translation>Lima kad sebunga ialah flush. Kelima-lima nombor dibandingkan dari yang tertinggi, dan bunga dikira terakhir.</translation>
    </message>
    <message>
        <source>Five cards of one suit are no play, unless they are a straight flush.</source>
        <translation>Lima kad sebunga tidak boleh turun, melainkan straight flush.</translation>
    </message>
    <message>
        <source>Any stronger kind</source>
        <translation>Jenis lebih kuat pun boleh</translation>
    </message>
    <message>
        <source>A five-card hand is beaten by a higher one of its kind, or by any stronger kind.</source>
        <translation>Kombinasi lima kad kalah kepada jenis sama yang lebih tinggi, atau mana-mana jenis yang lebih kuat.</translation>
    </message>
    <message>
        <source>Same kind only</source>
        <translation>Jenis sama sahaja</translation>
    </message>
    <message>
        <source>A five-card hand must be answered in kind: a straight with a straight, a full house with a full house.</source>
        <translation>Kombinasi lima kad mesti dilawan dengan jenis yang sama: straight dengan straight, full house dengan full house.</translation>
    </message>
    <message>
        <source>No bombs</source>
        <translation>Tiada bom</translation>
    </message>
    <message>
        <source>There are no bombs: nothing beats a play with a different number of cards.</source>
        <translation>Tiada bom: kad di meja hanya boleh dikalahkan dengan bilangan kad yang sama.</translation>
    </message>
    <message>
        <source>Beat anything</source>
        <translation>Kalahkan semua</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size. Only a higher bomb answers it.</source>
        <translation>Empat sama dan straight flush ialah bom. Pada giliran anda, bom mengalahkan semua kombinasi lain, tak kira berapa kad. Hanya bom lebih tinggi boleh melawannya.</translation>
    </message>
    <message>
        <source>All but the top 2</source>
        <translation>Kecuali 2 tertinggi</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size, except {top} played alone. Only a higher bomb answers it.</source>
        <translation>Empat sama dan straight flush ialah bom. Pada giliran anda, bom mengalahkan semua kombinasi lain, tak kira berapa kad, kecuali {top} tunggal. Hanya bom lebih tinggi boleh melawannya.</translation>
    </message>
    <message>
        <source>With the lowest</source>
        <translation>Bersama kad terendah</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with a play that includes it.</source>
        <translation>Pemegang kad terendah yang dibahagikan membuka set, dengan kombinasi yang mengandungi kad itu.</translation>
    </message>
    <message>
        <source>The lowest alone</source>
        <translation>Kad terendah sahaja</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens by playing it alone.</source>
        <translation>Pemegang kad terendah yang dibahagikan membuka set dengan kad itu sahaja.</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Apa sahaja</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with any play.</source>
        <translation>Pemegang kad terendah yang dibahagikan membuka set, dengan apa-apa kombinasi.</translation>
    </message>
    <message>
        <source>The lowest card</source>
        <translation>Kad terendah</translation>
    </message>
    <message>
        <source>The holder of the lowest card opens every deal, not just the first.</source>
        <translation>Pemegang kad terendah membuka setiap set, bukan set pertama sahaja.</translation>
    </message>
    <message>
        <source>The last winner</source>
        <translation>Pemenang lepas</translation>
    </message>
    <message>
        <source>From the second deal on, the last deal’s winner opens, with any play.</source>
        <translation>Mulai set kedua, pemenang set lepas membuka, dengan apa-apa kombinasi.</translation>
    </message>
    <message>
        <source>Come back in</source>
        <translation>Boleh masuk semula</translation>
    </message>
    <message>
        <source>After passing, you may still play if the turn comes round again in the same trick.</source>
        <translation>Selepas pas, anda masih boleh turun jika giliran sampai semula dalam pusingan yang sama.</translation>
    </message>
    <message>
        <source>Sit out the trick</source>
        <translation>Tunggu pusingan baharu</translation>
    </message>
    <message>
        <source>Once you pass, you are skipped until the trick ends.</source>
        <translation>Sekali pas, giliran anda dilangkau sehingga pusingan tamat.</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>Bebas turun</translation>
    </message>
    <message>
        <source>When the next player is down to one card, you may still play whatever you like.</source>
        <translation>Apabila pemain seterusnya tinggal sekeping, anda masih boleh turun sesuka hati.</translation>
    </message>
    <message>
        <source>Highest single</source>
        <translation>Tunggal tertinggi</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card. You may still pass or play something else.</source>
        <translation>Apabila pemain seterusnya tinggal sekeping, kad tunggal yang anda turunkan mestilah kad tertinggi anda. Anda masih boleh pas atau turunkan kombinasi lain.</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>Wajib sekat</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card, and you may not pass on a single that it beats.</source>
        <translation>Apabila pemain seterusnya tinggal sekeping, kad tunggal yang anda turunkan mestilah kad tertinggi anda, dan anda tidak boleh pas pada kad tunggal yang boleh dikalahkannya.</translation>
    </message>
    <message>
        <source>Block or pay</source>
        <translation>Sekat atau bayar</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, you pay everyone’s losses.</source>
        <translation>Jika pemain seterusnya habis dengan melawan kad tunggal, sedangkan anda boleh turunkan kad tunggal yang lebih tinggi daripada kadnya, anda menanggung kerugian semua orang.</translation>
    </message>
    <message>
        <source>Block or take all</source>
        <translation>Sekat atau didenda</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, all the penalties become yours before anyone settles.</source>
        <translation>Jika pemain seterusnya habis dengan melawan kad tunggal, sedangkan anda boleh turunkan kad tunggal yang lebih tinggi daripada kadnya, semua denda menjadi milik anda sebelum bayaran dikira.</translation>
    </message>
    <message>
        <source>You may go out with any play, 2s included.</source>
        <translation>Anda boleh habis dengan apa sahaja, termasuk 2.</translation>
    </message>
    <message>
        <source>Your last play may not be only 2s, unless you lead with your one remaining card.</source>
        <translation>Langkah terakhir anda tidak boleh kad 2 semata-mata, kecuali anda turun dulu dengan sekeping kad yang tinggal.</translation>
    </message>
    <message>
        <source>First out wins</source>
        <translation>Sampai seorang habis</translation>
    </message>
    <message>
        <source>The deal ends as soon as one player has no cards left.</source>
        <translation>Set tamat sebaik sahaja seorang pemain menghabiskan kadnya.</translation>
    </message>
    <message>
        <source>Play on for places</source>
        <translation>Terus berebut tempat</translation>
    </message>
    <message>
        <source>Play goes on until only one player holds cards. If nobody beats a player’s last cards, the next player who still has some leads.</source>
        <translation>Permainan diteruskan sehingga hanya seorang memegang kad. Jika tiada siapa mengalahkan kad terakhir seseorang, pemain seterusnya yang masih ada kad turun dulu.</translation>
    </message>
    <message>
        <source>Everyone settles</source>
        <translation>Bayar sesama sendiri</translation>
    </message>
    <message>
        <source>Each two players settle the gap between their penalties, so second place can gain too.</source>
        <translation>Setiap dua pemain menjelaskan beza denda mereka, jadi tempat kedua pun boleh untung.</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>Pemenang sapu semua</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>Setiap yang kalah membayar dendanya kepada pemenang.</translation>
    </message>
    <message>
        <source>Penalties only</source>
        <translation>Denda sahaja</translation>
    </message>
    <message>
        <source>Each loser loses their penalty, and the winner scores 0.</source>
        <translation>Mata setiap yang kalah ditolak sebanyak dendanya, dan pemenang dapat 0.</translation>
    </message>
    <message>
        <source>From lowest to highest</source>
        <translation>Dari terendah ke tertinggi</translation>
    </message>
    <message>
        <source>Not a play</source>
        <translation>Tidak sah</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>mengalahkan</translation>
    </message>
    <message>
        <source>does not beat</source>
        <translation>tidak mengalahkan</translation>
    </message>
    <message>
        <source>May open</source>
        <translation>Boleh membuka</translation>
    </message>
    <message>
        <source>May not open</source>
        <translation>Tidak boleh membuka</translation>
    </message>
    <message>
        <source>may follow</source>
        <translation>boleh melawan</translation>
    </message>
    <message>
        <source>may not follow</source>
        <translation>tidak boleh melawan</translation>
    </message>
    <message>
        <source>may pass on</source>
        <translation>boleh pas pada</translation>
    </message>
    <message>
        <source>may not pass on</source>
        <translation>tak boleh pas pada</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Dimainkan</translation>
    </message>
    <message>
        <source>Dealt again</source>
        <translation>Dibahagi semula</translation>
    </message>
    <message>
        <source>After you passed earlier in this trick</source>
        <translation>Selepas anda pas dalam pusingan ini</translation>
    </message>
    <message>
        <source>wins against</source>
        <translation>menewaskan</translation>
    </message>
    <message>
        <source>The winner’s last card
Score: {score}</source>
        <translation>Kad terakhir pemenang
Mata: {score}</translation>
    </message>
    <message>
        <source>{penalty}
Score: {score}</source>
        <translation>{penalty}
Mata: {score}</translation>
    </message>
    <message>
        <source>{place}
Score: {score}</source>
        <translation>{place}
Mata: {score}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Bahagi kad</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Kombinasi</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>{was} → {now}</source>
        <translation>{was} → {now}</translation>
    </message>
    <message>
        <source>Four players hold 13 cards each. Three may hold 17, and two 17 or 21.</source>
        <translation>Empat pemain memegang 13 kad seorang. Bertiga boleh 17, berdua 17 atau 21.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Daiman</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Kelawar</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Lekuk</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Sped</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, takes first place before anyone plays. The others all score as last.</source>
        <translation>Naga, iaitu sekeping daripada setiap nilai, terus mendapat tempat pertama. Yang lain mendapat mata tempat terakhir.</translation>
    </message>
    <message>
        <source>This counts only when you play on for places.</source>
        <translation>Ini hanya dikira apabila bermain untuk kedudukan.</translation>
    </message>
    <message>
        <source>This does not count when you play on for places.</source>
        <translation>Ini tidak dikira apabila bermain untuk kedudukan.</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card also takes the one card left over.</source>
        <translation>Pemegang kad terendah turut mengambil sekeping kad yang berlebih.</translation>
    </message>
    <message>
        <source>The other {count} cards stay unseen.</source>
        <translation>Baki {count} kad kekal tertutup.</translation>
    </message>
    <message>
        <source>Between cards of the same rank, the higher suit wins.</source>
        <translation>Antara kad bernombor sama, bunga lebih tinggi menang.</translation>
    </message>
    <message>
        <source>It beats any two pair.</source>
        <translation>Ia mengalahkan mana-mana dua pasang.</translation>
    </message>
    <message>
        <source>The only straight is {highest}.</source>
        <translation>Satu-satunya straight ialah {highest}.</translation>
    </message>
    <message>
        <source>A straight is a run of five ranks. The highest is {highest} and the lowest is {lowest}. Straight flushes rank the same way.</source>
        <translation>Straight ialah turutan lima nombor. Yang tertinggi {highest} dan yang terendah {lowest}. Straight flush mengikut susunan yang sama.</translation>
    </message>
    <message>
        <source>Between two straights of the same run, the suit of the last card decides.</source>
        <translation>Antara dua straight yang sama turutannya, bunga kad terakhir menjadi pemutus.</translation>
    </message>
    <message>
        <source>In {run} it is the {rank} instead.</source>
        <translation>Bagi {run} pula, pemutusnya kad {rank}.</translation>
    </message>
    <message>
        <source>The {rank} decides</source>
        <translation>Kad {rank} jadi pemutus</translation>
    </message>
    <message>
        <source>Bombs are the exception.</source>
        <translation>Bom dikecualikan.</translation>
    </message>
    <message>
        <source>That card is {card}.</source>
        <translation>Kad itu ialah {card}.</translation>
    </message>
    <message>
        <source>That card is {card}, if it was dealt.</source>
        <translation>Kad itu ialah {card}, jika turut dibahagikan.</translation>
    </message>
    <message>
        <source>With two players this never comes up: a pass ends the trick.</source>
        <translation>Dengan dua pemain, hal ini tidak timbul: pas terus menamatkan pusingan.</translation>
    </message>
    <message>
        <source>While you hold {card}</source>
        <translation>Semasa anda memegang {card}</translation>
    </message>
    <message>
        <source>At your own risk, while you hold {card}</source>
        <translation>Atas risiko sendiri, semasa anda memegang {card}</translation>
    </message>
    <message>
        <source>Your highest card</source>
        <translation>Kad tertinggi anda</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Kad anda</translation>
    </message>
    <message>
        <source>As your last card</source>
        <translation>Sebagai kad terakhir anda</translation>
    </message>
    <message>
        <source>With {count} cards in a hand, dragons do not count.</source>
        <translation>Dengan {count} kad seorang, naga tidak dikira.</translation>
    </message>
    <message>
        <source>Even if its player went out on it</source>
        <translation>Walaupun pemainnya sudah habis</translation>
    </message>
    <message>
        <source>Each place has its points, however many cards are left.</source>
        <translation>Setiap tempat ada matanya, tidak kira berapa kad yang tinggal.</translation>
    </message>
    <message>
        <source>Each 2 left in your hand counts as {count} cards.</source>
        <translation>Setiap kad 2 yang tinggal dikira {count} kad.</translation>
    </message>
    <message>
        <source>A 2 left in your hand counts as one card, like any other.</source>
        <translation>Kad 2 yang tinggal dikira sekeping, seperti kad lain.</translation>
    </message>
    <message>
        <source>Multipliers still go by the cards that you really hold.</source>
        <translation>Pendarab tetap mengikut bilangan kad yang sebenar.</translation>
    </message>
    <message>
        <source>A dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>A loser’s penalty is one point for each card left.</source>
        <translation>Yang kalah didenda satu mata bagi setiap kad yang tinggal.</translation>
    </message>
    <message>
        <source>With {cards} or more left, it is multiplied by {factor}.</source>
        <translation>Jika tinggal {cards} atau lebih, denda didarab {factor}.</translation>
    </message>
    <message>
        <source>Nothing doubles a penalty.</source>
        <translation>Tiada denda berganda.</translation>
    </message>
    <message>
        <source>A match lasts {count} deals. The highest total wins, and a tie is shared.</source>
        <translation>Satu perlawanan ada {count} set. Jumlah tertinggi menang, dan jika seri, kemenangan dikongsi.</translation>
    </message>
    <message>
        <source>A match is a single deal. The highest score wins.</source>
        <translation>Satu perlawanan ada satu set sahaja. Mata tertinggi menang.</translation>
    </message>
    <message>
        <source>The match ends early if anyone’s total falls to {limit} or lower.</source>
        <translation>Perlawanan tamat awal jika jumlah sesiapa jatuh ke {limit} atau lebih rendah.</translation>
    </message>
    <message>
        <source>There is no points limit: every deal of the match is played.</source>
        <translation>Tiada had mata: semua set dalam perlawanan dimainkan.</translation>
    </message>
    <message>
        <source>A-2-3-4-5 is the top straight, no bombs, and everyone settles with everyone.</source>
        <translation>A-2-3-4-5 straight tertinggi, tiada bom, dan semua bayar sesama sendiri.</translation>
    </message>
    <message>
        <source>Clubs are lowest, five cards are answered in kind, and bombs beat anything.</source>
        <translation>Kelawar paling rendah, lima kad dilawan dengan jenis sama, dan bom mengalahkan semua.</translation>
    </message>
    <message>
        <source>No triples or flushes, a pass sits you out, and no bomb beats the top 2.</source>
        <translation>Tiada tiga sama atau flush, yang pas tunggu pusingan baharu, dan bom tidak mengalahkan 2 tertinggi.</translation>
    </message>
    <message>
        <source>10-J-Q-K-A is the top straight, and you lose points for the cards you hold.</source>
        <translation>10-J-Q-K-A straight tertinggi, dan mata ditolak untuk kad yang tinggal.</translation>
    </message>
    <message>
        <source>Pusoy Dos: diamonds are highest, and the winner opens the next deal.</source>
        <translation>Pusoy Dos: daiman paling tinggi, dan pemenang membuka set seterusnya.</translation>
    </message>
    <message>
        <source>Capsa Banting: J-Q-K-A-2 is the top straight, and a pass sits you out.</source>
        <translation>Capsa Banting: J-Q-K-A-2 straight tertinggi, dan yang pas tunggu pusingan baharu.</translation>
    </message>
    <message>
        <source>Pusoy Dos, played on for second and third place: 5, 3, 2 and 0 points.</source>
        <translation>Pusoy Dos yang diteruskan untuk tempat kedua dan ketiga: 5, 3, 2 dan 0 mata.</translation>
    </message>
    <message>
        <source>Taiwan modern, but a bomb beats even the 2 of spades, as it does online.</source>
        <translation>Taiwan moden, tetapi bom mengalahkan 2 sped sekalipun, seperti dalam talian.</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options}.</source>
        <translation>Berbeza daripada {preset} dari segi: {options}.</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options} and {count} more.</source>
        <translation>Berbeza daripada {preset} dari segi: {options} dan {count} lagi.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>RulesChoice</name>
    <message>
        <source>Not saved under a name yet</source>
        <translation>Belum disimpan dengan nama</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>Cari peraturan saya</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah peraturan</translation>
    </message>
</context>
<context>
    <name>RulesFiles</name>
    <message>
        <source>Save the rules as a file</source>
        <translation>Simpan peraturan sebagai fail</translation>
    </message>
    <message>
        <source>Open a rule file</source>
        <translation>Buka fail peraturan</translation>
    </message>
    <message>
        <source>Rule files (*.toml)</source>
        <translation>Fail peraturan (*.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
</context>
<context>
    <name>RulesPicture</name>
    <message>
        <source>Top straight</source>
        <translation>Straight tertinggi</translation>
    </message>
    <message>
        <source>Bombs beat all</source>
        <translation>Bom terkuat</translation>
    </message>
    <message>
        <source>No bomb on top 2</source>
        <translation>2 tertinggi kebal</translation>
    </message>
    <message>
        <source>Diamonds high</source>
        <translation>Daiman tertinggi</translation>
    </message>
    <message>
        <source>5, 3, 2 points</source>
        <translation>5, 3, 2 mata</translation>
    </message>
    <message>
        <source>Bomb beats top 2</source>
        <translation>Bom kalahkan 2</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>House rules</source>
        <translation>Peraturan sendiri</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>Cari peraturan saya</translation>
    </message>
    <message>
        <source>Share or import rules</source>
        <translation>Kongsi atau import peraturan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Groups of options</source>
        <translation>Kumpulan pilihan</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Turutan</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>Kurangkan pilihan</translation>
    </message>
    <message>
        <source>More options (%1 changed)</source>
        <translation>Lagi pilihan (%1 diubah)</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Lagi pilihan</translation>
    </message>
    <message>
        <source>You had other unsaved changes. They are now saved as “%1”.</source>
        <translation>Anda ada perubahan lain yang belum disimpan. Kini semuanya disimpan sebagai “%1”.</translation>
    </message>
    <message>
        <source>Your earlier changes are kept</source>
        <translation>Perubahan terdahulu anda disimpan</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>RulesSummary</name>
    <message>
        <source>Choose a preset or saved rules to start from</source>
        <translation>Pilih peraturan sedia ada atau yang disimpan sebagai asas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Tukar nama</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Buang perubahan</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Changes apply from your next match.</source>
        <translation>Perubahan bermula pada perlawanan seterusnya.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Tiada perubahan</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 perubahan</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 perubahan</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Mula daripada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Changed from %1</source>
        <translation>Diubah daripada %1</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Pulihkan semua</translation>
    </message>
    <message>
        <source>Reset all options?</source>
        <translation>Pulihkan semua pilihan?</translation>
    </message>
    <message>
        <source>Every option goes back to %1. Rules that you have saved stay as they are.</source>
        <translation>Semua pilihan kembali kepada %1. Peraturan yang anda simpan tidak berubah.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Padam peraturan ini?</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>Buang perubahan?</translation>
    </message>
    <message>
        <source>“%1” will be gone for good. Matches in progress keep their rules.</source>
        <translation>“%1” akan hilang terus. Perlawanan yang sedang berlangsung kekal dengan peraturannya.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>SavedMatchesScreen</name>
    <message>
        <source>Saved matches</source>
        <translation>Disimpan</translation>
    </message>
    <message>
        <source>A match stays here until you finish or delete it.</source>
        <translation>Perlawanan kekal di sini sehingga anda menamatkan atau memadamkannya.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>You have no unfinished matches.</source>
        <translation>Tiada perlawanan yang belum tamat.</translation>
    </message>
    <message>
        <source>Leave a match at any moment, and it waits for you here.</source>
        <translation>Tinggalkan perlawanan bila-bila masa, dan sambung dari sini.</translation>
    </message>
    <message>
        <source>Last played %1</source>
        <translation>Kali terakhir dimainkan %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Padam %1</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Padam perlawanan ini?</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1 akan hilang terus.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
</context>
<context>
    <name>ScoreGraph</name>
    <message>
        <source>Move of the deal</source>
        <translation>Langkah dalam set</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Total: %1</source>
        <translation>Jumlah: %1</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Set %1</translation>
    </message>
    <message>
        <source>Each deal’s scores will be listed here.</source>
        <translation>Mata setiap set akan disenaraikan di sini.</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>One card of every rank</source>
        <translation>Sekeping daripada setiap nombor</translation>
    </message>
    <message>
        <source>Out first</source>
        <translation>Habis dulu</translation>
    </message>
    <message>
        <source>A dragon! You win the deal</source>
        <translation>Naga! Anda menang set ini</translation>
    </message>
    <message>
        <source>You win the deal</source>
        <translation>Anda menang set ini</translation>
    </message>
    <message>
        <source>{name} wins the deal</source>
        <translation>{name} menang set ini</translation>
    </message>
    <message>
        <source>A dragon! {name} wins the deal</source>
        <translation>Naga! {name} menang set ini</translation>
    </message>
    <message>
        <source>You share the win</source>
        <translation>Anda juara bersama</translation>
    </message>
    <message>
        <source>The match is a tie</source>
        <translation>Perlawanan berakhir seri</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Anda menang perlawanan</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} menang perlawanan</translation>
    </message>
    <message>
        <source>You still come out ahead</source>
        <translation>Anda masih untung</translation>
    </message>
    <message>
        <source>You lose this one</source>
        <translation>Kali ini anda kalah</translation>
    </message>
    <message>
        <source>Ouch! That is a heavy loss</source>
        <translation>Aduh! Kalah teruk</translation>
    </message>
    <message>
        <source>You finish second</source>
        <translation>Anda di tempat kedua</translation>
    </message>
    <message>
        <source>You finish third</source>
        <translation>Anda di tempat ketiga</translation>
    </message>
    <message>
        <source>You finish fourth</source>
        <translation>Anda di tempat keempat</translation>
    </message>
    <message>
        <source>The match ended because a total fell to {limit}.</source>
        <translation>Perlawanan tamat kerana ada jumlah yang jatuh ke {limit}.</translation>
    </message>
    <message>
        <source>The match ends early if a total falls to {limit}.</source>
        <translation>Perlawanan tamat awal jika ada jumlah yang jatuh ke {limit}.</translation>
    </message>
    <message>
        <source>The places score {points}.</source>
        <translation>Mata setiap tempat: {points}.</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so takes every penalty.</source>
        <translation>{name} sebenarnya boleh menyekat kad terakhir, jadi dia menanggung semua denda.</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you take every penalty.</source>
        <translation>Anda sebenarnya boleh menyekat kad terakhir, jadi anda menanggung semua denda.</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you pay for everyone.</source>
        <translation>Anda sebenarnya boleh menyekat kad terakhir, jadi anda bayar untuk semua.</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so pays for everyone.</source>
        <translation>{name} sebenarnya boleh menyekat kad terakhir, jadi dia bayar untuk semua.</translation>
    </message>
    <message>
        <source>Each loser loses their penalty.</source>
        <translation>Mata setiap yang kalah ditolak sebanyak dendanya.</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>Setiap yang kalah membayar dendanya kepada pemenang.</translation>
    </message>
    <message>
        <source>Every two players settle the difference in penalty.</source>
        <translation>Setiap dua pemain menjelaskan beza denda mereka.</translation>
    </message>
    <message>
        <source>{count} cards</source>
        <translation>{count} kad</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 kad</translation>
    </message>
    <message>
        <source>({cards} + {extra} for 2s)</source>
        <translation>({cards} + {extra} untuk kad 2)</translation>
    </message>
    <message>
        <source>{cards} left</source>
        <translation>Tinggal {cards}</translation>
    </message>
    <message>
        <source>Pays {debts}</source>
        <translation>Bayar {debts}</translation>
    </message>
    <message>
        <source>You pay {debts}</source>
        <translation>Anda bayar {debts}</translation>
    </message>
    <message>
        <source>Collects {dues}</source>
        <translation>Terima {dues}</translation>
    </message>
    <message>
        <source>You collect {dues}</source>
        <translation>Anda terima {dues}</translation>
    </message>
    <message>
        <source>{points}&#xa0;from&#xa0;you</source>
        <translation>{points}&#xa0;daripada&#xa0;anda</translation>
    </message>
    <message>
        <source>{points}&#xa0;from&#xa0;{name}</source>
        <translation>{points}&#xa0;daripada&#xa0;{name}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>you&#xa0;{points}</source>
        <translation>{points} kepada anda</translation>
    </message>
    <message>
        <source>{name}&#xa0;{points}</source>
        <translation>{points} kepada {name}</translation>
    </message>
    <message>
        <source>{count} twos held</source>
        <translation>pegang {count} keping kad 2</translation>
    </message>
    <message>
        <source>both bombs held</source>
        <translation>pegang kedua-dua bom</translation>
    </message>
    <message>
        <source>a two held</source>
        <translation>pegang kad 2</translation>
    </message>
    <message>
        <source>a bomb held</source>
        <translation>pegang bom</translation>
    </message>
    <message>
        <source>won with a two</source>
        <translation>ditamatkan dengan 2</translation>
    </message>
    <message>
        <source>won with a bomb</source>
        <translation>ditamatkan dengan bom</translation>
    </message>
</context>
<context>
    <name>ScoresSheet</name>
    <message>
        <source>Scores</source>
        <translation>Mata</translation>
    </message>
</context>
<context>
    <name>Searching</name>
    <message>
        <source>Looking for players…</source>
        <translation>Mencari pemain…</translation>
    </message>
    <message>
        <source>Not enough people yet. Bots can take the free seats: they are marked as bots, and the match is not rated.</source>
        <translation>Belum cukup orang. Bot boleh mengisi tempat kosong: semuanya ditanda sebagai bot, dan rating tidak dikira.</translation>
    </message>
</context>
<context>
    <name>SeasonFields</name>
    <message>
        <source>The season’s name, if you like</source>
        <translation>Nama musim, jika mahu</translation>
    </message>
    <message>
        <source>The season’s length</source>
        <translation>Tempoh musim</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 minggu</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Berterusan</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>Tukar tahap %1, kini %2</translation>
    </message>
    <message>
        <source>Running score %1</source>
        <translation>Mata terkumpul %1</translation>
    </message>
</context>
<context>
    <name>SeatMove</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>SeatPortrait</name>
    <message>
        <source>Look from this seat: %1</source>
        <translation>Lihat dari tempat ini: %1</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Swap the seats of %1 and %2</source>
        <translation>Tukar tempat %1 dan %2</translation>
    </message>
</context>
<context>
    <name>SeenChart</name>
    <message>
        <source>Cards seen</source>
        <translation>Kad keluar</translation>
    </message>
    <message>
        <source>%1: %2 unseen</source>
        <translation>%1: %2 belum kelihatan</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Belum kelihatan</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Kad anda</translation>
    </message>
    <message>
        <source>Already played</source>
        <translation>Dimainkan</translation>
    </message>
</context>
<context>
    <name>ServerLine</name>
    <message>
        <source>Server: %1</source>
        <translation>Pelayan: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Tukar</translation>
    </message>
    <message>
        <source>Use another server</source>
        <translation>Guna pelayan lain</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Automatic</source>
        <translation>Automatik</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Tetapan</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Peraturan sendiri</translation>
    </message>
    <message>
        <source>Your next match: %1</source>
        <translation>Perlawanan seterusnya: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah peraturan</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>Big 2, version %1</source>
        <translation>Big 2, versi %1</translation>
    </message>
</context>
<context>
    <name>ShareRulesScreen</name>
    <message>
        <source>Share rules</source>
        <translation>Kongsi peraturan</translation>
    </message>
    <message>
        <source>Send “%1”</source>
        <translation>Hantar “%1”</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Salin kod</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Simpan fail</translation>
    </message>
    <message>
        <source>Use someone else’s</source>
        <translation>Guna peraturan orang lain</translation>
    </message>
    <message>
        <source>Paste a code, the message that it came in, or the text of a rule file.</source>
        <translation>Tampal kod, mesej yang mengandunginya, atau teks fail peraturan.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tampal</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Buka fail</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Guna peraturan ini</translation>
    </message>
</context>
<context>
    <name>SharedSeatRow</name>
    <message>
        <source>Change this picture, now %1</source>
        <translation>Tukar gambar ini, kini %1</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>Nama pemain %1</translation>
    </message>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>Tukar tahap %1, kini %2</translation>
    </message>
    <message>
        <source>Seat a person here</source>
        <translation>Letakkan pemain di sini</translation>
    </message>
    <message>
        <source>Seat a bot here</source>
        <translation>Letakkan bot di sini</translation>
    </message>
</context>
<context>
    <name>SharesPanel</name>
    <message>
        <source>The cards, or the play?</source>
        <translation>Kad atau cara main?</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Kad awal</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Nasib</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Pilihan anda</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Mata anda</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Copied. Paste it into any chat.</source>
        <translation>Sudah disalin. Tampal dalam mana-mana sembang.</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>{file} tidak dapat disimpan: {cause}</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Disimpan sebagai {file}.</translation>
    </message>
    <message>
        <source>Imported rules</source>
        <translation>Peraturan diimport</translation>
    </message>
    <message>
        <source>Your next match will use “{name}”.</source>
        <translation>Perlawanan seterusnya akan menggunakan “{name}”.</translation>
    </message>
    <message>
        <source>There is no option called “{key}”. Did you mean “{suggestion}”?</source>
        <translation>Tiada pilihan bernama “{key}”. Adakah anda maksudkan “{suggestion}”?</translation>
    </message>
    <message>
        <source>“{value}” is not a value of “{key}”. Did you mean “{suggestion}”?</source>
        <translation>“{value}” bukan nilai bagi “{key}”. Adakah anda maksudkan “{suggestion}”?</translation>
    </message>
    <message>
        <source>“{key}” takes a different kind of value than “{value}”.</source>
        <translation>“{key}” memerlukan jenis nilai yang lain daripada “{value}”.</translation>
    </message>
    <message>
        <source>“{key}” cannot take {value}. The nearest that it can is {suggestion}.</source>
        <translation>“{key}” tidak menerima {value}. Nilai terdekat yang diterima ialah {suggestion}.</translation>
    </message>
    <message>
        <source>“{value}” is given twice.</source>
        <translation>“{value}” diberikan dua kali.</translation>
    </message>
    <message>
        <source>“{key}” must list at least one run.</source>
        <translation>“{key}” mesti menyenaraikan sekurang-kurangnya satu turutan.</translation>
    </message>
    <message>
        <source>“{key}” ({value}) does not go with “{other_key}”.</source>
        <translation>“{key}” ({value}) tidak serasi dengan “{other_key}”.</translation>
    </message>
    <message>
        <source>{value} could not be opened. It may have been moved, or you may not be allowed to read it.</source>
        <translation>{value} tidak dapat dibuka. Mungkin sudah dialihkan, atau anda tiada kebenaran membacanya.</translation>
    </message>
    <message>
        <source>That is not a rule file: a rule file is plain text.</source>
        <translation>Itu bukan fail peraturan: fail peraturan ialah teks biasa.</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: “{value}”. A line looks like: bombs = &quot;none&quot;</source>
        <translation>Baris {line} tidak dapat dibaca: “{value}”. Contoh baris: bombs = &quot;none&quot;</translation>
    </message>
    <message>
        <source>That is too large to be rules, which take {size} KB at most.</source>
        <translation>Itu terlalu besar untuk peraturan, yang tidak melebihi {size} KB.</translation>
    </message>
    <message>
        <source>That has too many brackets within brackets to be rules.</source>
        <translation>Terlalu banyak kurungan dalam kurungan untuk dibaca sebagai peraturan.</translation>
    </message>
    <message>
        <source>There are no rules in that text. A code begins with BIG2-.</source>
        <translation>Tiada peraturan dalam teks itu. Kod bermula dengan BIG2-.</translation>
    </message>
    <message>
        <source>That code is mistyped or cut short. Copy all of it again.</source>
        <translation>Kod itu tersalah taip atau tidak lengkap. Salin semula kesemuanya.</translation>
    </message>
    <message>
        <source>That code needs a newer version of Big 2.</source>
        <translation>Kod itu memerlukan versi Big 2 yang lebih baharu.</translation>
    </message>
    <message>
        <source>A number in those rules is too long.</source>
        <translation>Satu nombor dalam peraturan itu terlalu panjang.</translation>
    </message>
    <message>
        <source>{cause}
Your rules are unchanged.</source>
        <translation>{cause}
Peraturan anda tidak berubah.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>How the others see you</source>
        <translation>Rupa anda pada pemain lain</translation>
    </message>
</context>
<context>
    <name>SignInCodeSheet</name>
    <message>
        <source>Sign in with a code</source>
        <translation>Log masuk dengan kod</translation>
    </message>
    <message>
        <source>Get a code under Your account on your other device. If that device is lost, enter your recovery code.</source>
        <translation>Dapatkan kod di Akaun anda pada peranti lain. Jika peranti itu hilang, masukkan kod pemulihan anda.</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Kod atau pautan</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Teruskan</translation>
    </message>
</context>
<context>
    <name>Social</name>
    <message>
        <source>That link is for another server.</source>
        <translation>Pautan itu untuk pelayan lain.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Disekat</translation>
    </message>
    <message>
        <source>That player is no longer here.</source>
        <translation>Pemain itu sudah tiada di sini.</translation>
    </message>
    <message>
        <source>Nobody has that friend code. Check it, or ask for it again.</source>
        <translation>Tiada sesiapa mempunyai kod rakan itu. Semak, atau minta semula.</translation>
    </message>
    <message>
        <source>That is your own code. Send it to a friend.</source>
        <translation>Itu kod anda sendiri. Hantar kepada rakan.</translation>
    </message>
    <message>
        <source>You have not played together lately. Ask for their friend code.</source>
        <translation>Anda tidak bermain bersama kebelakangan ini. Minta kod rakannya.</translation>
    </message>
    <message>
        <source>Unblock that player first.</source>
        <translation>Nyahsekat pemain itu dahulu.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} people.</source>
        <translation>Senarai sudah penuh. Muatannya {most} orang.</translation>
    </message>
    <message>
        <source>That match is too old for a rematch.</source>
        <translation>Perlawanan itu terlalu lama untuk diulang.</translation>
    </message>
    <message>
        <source>Nobody from that match is online and free just now.</source>
        <translation>Tiada pemain perlawanan itu yang dalam talian dan lapang sekarang.</translation>
    </message>
    <message>
        <source>Whoever runs this server chose your name. Ask them to change it.</source>
        <translation>Nama anda dipilih oleh pengendali pelayan ini. Minta dia menukarnya.</translation>
    </message>
    <message>
        <source>That was too many tries. Try again later.</source>
        <translation>Terlalu banyak cubaan. Cuba lagi nanti.</translation>
    </message>
    <message>
        <source>Offensive name</source>
        <translation>Nama tidak sopan</translation>
    </message>
    <message>
        <source>Harassment</source>
        <translation>Gangguan</translation>
    </message>
    <message>
        <source>Cheating</source>
        <translation>Menipu</translation>
    </message>
    <message>
        <source>Holding up play</source>
        <translation>Melengahkan masa</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Lain-lain</translation>
    </message>
    <message>
        <source>Wants to be your friend</source>
        <translation>Mahu menjadi rakan</translation>
    </message>
    <message>
        <source>Friend request sent</source>
        <translation>Permintaan rakan dihantar</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Disenyapkan</translation>
    </message>
    <message>
        <source>Played together: {day}</source>
        <translation>Bermain bersama: {day}</translation>
    </message>
    <message>
        <source>You and {name} are now friends.</source>
        <translation>Anda dan {name} kini berkawan.</translation>
    </message>
    <message>
        <source>Your report has gone to whoever runs this server.</source>
        <translation>Laporan anda telah dihantar kepada pengendali pelayan ini.</translation>
    </message>
    <message>
        <source>Add me as a friend in Big 2: {link}</source>
        <translation>Tambah saya sebagai rakan dalam Big 2: {link}</translation>
    </message>
</context>
<context>
    <name>SoundPanel</name>
    <message>
        <source>Sound and music</source>
        <translation>Bunyi dan muzik</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Bunyi</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Kelantangan</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzik</translation>
    </message>
    <message>
        <source>Quiet plucked strings.</source>
        <translation>Petikan tali yang lembut.</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>Getaran</translation>
    </message>
    <message>
        <source>A light touch as you pick cards, on your turn and at big moments.</source>
        <translation>Getaran ringan semasa memilih kad, pada giliran anda dan pada detik besar.</translation>
    </message>
</context>
<context>
    <name>SpeedChoice</name>
    <message>
        <source>Game speed</source>
        <translation>Kelajuan permainan</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Laju</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Points</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Perlawanan</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Acara</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Peratus</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>Tempat pertama masih kosong</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Simpan CSV</translation>
    </message>
    <message>
        <source>The season before</source>
        <translation>Musim sebelumnya</translation>
    </message>
    <message>
        <source>The season’s standings</source>
        <translation>Kedudukan musim</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease: %1</source>
        <translation>Kurangkan: %1</translation>
    </message>
    <message>
        <source>Increase: %1</source>
        <translation>Tambah: %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Better</source>
        <translation>Lebih baik</translation>
    </message>
    <message>
        <source>Obvious</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>The obvious play</source>
        <translation>Langkah biasa</translation>
    </message>
    <message>
        <source>The deal was over before your first turn.</source>
        <translation>Set tamat sebelum giliran pertama anda.</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, of which {winners} could win the lead.</source>
        <translation>Kad anda bernilai {points}: {plays} kali turun, {winners} daripadanya boleh merampas giliran.</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, none likely to win the lead.</source>
        <translation>Kad anda bernilai {points}: {plays} kali turun, semuanya sukar merampas giliran.</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, with a 2 tied up in one.</source>
        <translation>Kad anda bernilai {points}: {plays} kali turun, dengan 2 terikat dalam salah satunya.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Anda tidak membuat kesilapan.</translation>
    </message>
    <message>
        <source>No one moment decided it.</source>
        <translation>Tiada satu detik penentu.</translation>
    </message>
    <message>
        <source>In trick {trick} you played the {play}, a mistake that cost {points} points.</source>
        <translation>Dalam pusingan {trick} anda turunkan {play}, kesilapan yang merugikan {points} mata.</translation>
    </message>
    <message>
        <source>In trick {trick} you passed, a mistake that cost {points} points.</source>
        <translation>Dalam pusingan {trick} anda pas, kesilapan yang merugikan {points} mata.</translation>
    </message>
    <message>
        <source>In trick {trick} you found the {play}, {points} points above the obvious move.</source>
        <translation>Dalam pusingan {trick} anda menemui {play}, {points} mata lebih daripada langkah biasa.</translation>
    </message>
    <message>
        <source>In trick {trick} you held back, {points} points above the obvious move.</source>
        <translation>Dalam pusingan {trick} anda menahan diri, {points} mata lebih daripada langkah biasa.</translation>
    </message>
    <message>
        <source>In trick {trick} nobody beat your {play}, which gained you {points} points.</source>
        <translation>Dalam pusingan {trick} tiada yang mengalahkan {play} anda, untung {points} mata.</translation>
    </message>
    <message>
        <source>In trick {trick} {name} let you in with the {play}, worth {points} points.</source>
        <translation>Dalam pusingan {trick} {name} memberi anda laluan dengan {play}, bernilai {points} mata.</translation>
    </message>
    <message>
        <source>In trick {trick} {name} played the {play}, which cost you {points} points.</source>
        <translation>Dalam pusingan {trick} {name} turunkan {play}, dan anda rugi {points} mata.</translation>
    </message>
    <message>
        <source>It was won as it was dealt, and you scored {points}.</source>
        <translation>Pemenangnya jelas sebaik kad diedar, dan skor anda {points}.</translation>
    </message>
    <message>
        <source>{place} was yours, and you scored {points}.</source>
        <translation>{place} milik anda, dengan skor {points}.</translation>
    </message>
    <message>
        <source>You went out in trick {trick}, and scored {points}.</source>
        <translation>Kad anda habis dalam pusingan {trick}, dengan skor {points}.</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With one card left, you scored {points}.</source>
        <translation>{name} habis dalam pusingan {trick}. Dengan baki satu kad, skor anda {points}.</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With {count} cards left, you scored {points}.</source>
        <translation>{name} habis dalam pusingan {trick}. Dengan baki {count} kad, skor anda {points}.</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bijak</translation>
    </message>
    <message>
        <source>It held</source>
        <translation>Bertahan</translation>
    </message>
    <message>
        <source>A way in</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>A blow</source>
        <translation>Tamparan</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Sekarang</translation>
    </message>
    <message>
        <source>If it fits</source>
        <translation>Jika sesuai</translation>
    </message>
    <message>
        <source>Take a trick</source>
        <translation>Rampas pusingan</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Go out</source>
        <translation>Habiskan</translation>
    </message>
    <message>
        <source>Wins the lead</source>
        <translation>Pasti rampas giliran</translation>
    </message>
    <message>
        <source>May win the lead</source>
        <translation>Boleh rampas giliran</translation>
    </message>
    <message>
        <source>Play what fits. If you need the lead, break a combination for its 2.</source>
        <translation>Turunkan yang sesuai. Jika perlukan giliran, pecahkan kombinasi untuk mengambil 2-nya.</translation>
    </message>
    <message>
        <source>Nothing here is likely to win the lead. Play what fits, and keep the loss small.</source>
        <translation>Kad ini sukar merampas giliran. Turunkan yang sesuai, dan kecilkan kerugian.</translation>
    </message>
    <message>
        <source>Your strength needs a trick of its own size. Play what fits until one comes.</source>
        <translation>Kekuatan anda perlukan pusingan dengan bilangan kad yang sama. Sementara itu, turunkan yang sesuai.</translation>
    </message>
    <message>
        <source>Shed what fits on the others’ tricks first. Then spend each winner on a lead for a group that needs one.</source>
        <translation>Turunkan dulu yang sesuai dalam pusingan lawan. Kemudian guna setiap kad kuat untuk membuka kumpulan yang memerlukannya.</translation>
    </message>
    <message>
        <source>You have a winner for every lead that you need. Play to win.</source>
        <translation>Kad kuat anda cukup untuk setiap giliran yang diperlukan. Mainlah untuk menang.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Menyambung</translation>
    </message>
    <message>
        <source>Bot covering</source>
        <translation>Diganti bot</translation>
    </message>
    <message>
        <source>Waiting for everyone</source>
        <translation>Menunggu semua pemain</translation>
    </message>
    <message>
        <source>nothing left can beat it</source>
        <translation>tiada lagi yang dapat mengalahkannya</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>Anda menang pusingan ini</translation>
    </message>
    <message>
        <source>{name} leads</source>
        <translation>{name} turun dulu</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>{name} menang pusingan ini</translation>
    </message>
    <message>
        <source>Your cards: {cards}.</source>
        <translation>Kad anda: {cards}.</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Cards left: {count}.</source>
        <translation>{name}: {kind}, {cards}. Baki kad: {count}.</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Out: {place}.</source>
        <translation>{name}: {kind}, {cards}. Habis: {place}.</translation>
    </message>
    <message>
        <source>{name}: pass.</source>
        <translation>{name}: pas.</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Drag cards, or select them and move them</source>
        <translation>Seret kad, atau pilih dan alihkannya</translation>
    </message>
</context>
<context>
    <name>TableSheets</name>
    <message>
        <source>Cards seen</source>
        <translation>Kad keluar</translation>
    </message>
    <message>
        <source>Restart this deal?</source>
        <translation>Ulang set ini?</translation>
    </message>
    <message>
        <source>Everyone gets the same cards again, and the plays so far are taken back.</source>
        <translation>Semua dapat kad yang sama semula, dan langkah setakat ini ditarik balik.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Let a bot play for %1?</source>
        <translation>Minta bot menggantikan %1?</translation>
    </message>
    <message>
        <source>They keep their seat and score, and can come back at any time.</source>
        <translation>Tempat dan skornya disimpan, dan dia boleh kembali pada bila-bila masa.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Ganti bot</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Keluar dari meja?</translation>
    </message>
    <message>
        <source>The match is not over, and other people are playing it.</source>
        <translation>Perlawanan belum tamat, dan orang lain masih bermain.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
</context>
<context>
    <name>TallyPicture</name>
    <message>
        <source>To settle up</source>
        <translation>Penyelesaian</translation>
    </message>
</context>
<context>
    <name>TallyScreen</name>
    <message>
        <source>Match over</source>
        <translation>Perlawanan tamat</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Kiraan</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>Penyelesaian</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Salin teks</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Belum ada yang dikira</translation>
    </message>
    <message>
        <source>Each person’s points add up here, deal after deal and match after match.</source>
        <translation>Mata setiap orang dijumlahkan di sini, set demi set dan perlawanan demi perlawanan.</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Rules</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Baca peraturan</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Ubah meja</translation>
    </message>
</context>
<context>
    <name>TextSizeChoice</name>
    <message>
        <source>Text size</source>
        <translation>Saiz teks</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>Teks biasa</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Besar</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Paling besar</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Kad keluar</translation>
    </message>
    <message>
        <source>This deal’s plays</source>
        <translation>Langkah set ini</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>Yang hadir</translation>
    </message>
</context>
<context>
    <name>TurnClock</name>
    <message>
        <source>Five seconds left</source>
        <translation>Tinggal lima saat</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Baki saat: %1</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message>
        <source>Your turn: beat the {play}</source>
        <translation>Giliran anda: kalahkan {play}</translation>
    </message>
    <message>
        <source>Your lead: play any combination</source>
        <translation>Anda turun dulu: apa-apa kombinasi</translation>
    </message>
    <message>
        <source>You open: play {card} alone</source>
        <translation>Anda buka: turunkan {card} sahaja</translation>
    </message>
    <message>
        <source>You open: include {card}</source>
        <translation>Anda buka: mesti ada {card}</translation>
    </message>
    <message>
        <source>{place} is yours. The others play on</source>
        <translation>{place} milik anda. Yang lain terus bermain</translation>
    </message>
    <message>
        <source>Back in your own order</source>
        <translation>Kembali ke susunan anda sendiri</translation>
    </message>
    <message>
        <source>Sorted by suit</source>
        <translation>Disusun ikut bunga</translation>
    </message>
    <message>
        <source>Sorted by combination</source>
        <translation>Disusun ikut kombinasi</translation>
    </message>
    <message>
        <source>Sorted by rank</source>
        <translation>Disusun ikut nombor</translation>
    </message>
    <message>
        <source>The suit decides: {theirs} beats your {yours}</source>
        <translation>Bunga jadi pemutus: {theirs} mengalahkan {yours} anda</translation>
    </message>
    <message>
        <source>This deal is over</source>
        <translation>Set ini sudah tamat</translation>
    </message>
    <message>
        <source>It is not your turn yet</source>
        <translation>Belum giliran anda</translation>
    </message>
    <message>
        <source>You do not hold those cards</source>
        <translation>Kad itu tiada di tangan anda</translation>
    </message>
    <message>
        <source>You lead, so you cannot pass</source>
        <translation>Anda turun dulu, jadi tidak boleh pas</translation>
    </message>
    <message>
        <source>These cards do not make a combination</source>
        <translation>Kad ini tidak menjadi kombinasi</translation>
    </message>
    <message>
        <source>These rules do not allow a triple on its own</source>
        <translation>Peraturan ini tidak membenarkan tiga sama turun sendiri</translation>
    </message>
    <message>
        <source>These rules do not allow two pair</source>
        <translation>Peraturan ini tidak membenarkan dua pasang</translation>
    </message>
    <message>
        <source>These rules do not allow flushes</source>
        <translation>Peraturan ini tidak membenarkan flush</translation>
    </message>
    <message>
        <source>That run is not a straight in these rules</source>
        <translation>Turutan itu bukan straight dalam peraturan ini</translation>
    </message>
    <message>
        <source>Four of a kind needs a fifth card</source>
        <translation>Empat sama perlukan kad kelima</translation>
    </message>
    <message>
        <source>Play four of a kind with no fifth card</source>
        <translation>Turunkan empat sama tanpa kad kelima</translation>
    </message>
    <message>
        <source>Your first play must include {lowest}</source>
        <translation>Langkah pertama anda mesti ada {lowest}</translation>
    </message>
    <message>
        <source>Your first play must be {lowest} alone</source>
        <translation>Langkah pertama anda mesti {lowest} sahaja</translation>
    </message>
    <message>
        <source>Play as many cards as are on the table</source>
        <translation>Turunkan kad sama banyak dengan yang di meja</translation>
    </message>
    <message>
        <source>Only the same kind of hand can answer</source>
        <translation>Hanya jenis yang sama boleh melawan</translation>
    </message>
    <message>
        <source>That does not beat the {table}</source>
        <translation>Itu tidak dapat mengalahkan {table}</translation>
    </message>
    <message>
        <source>Only a higher bomb beats a bomb</source>
        <translation>Hanya bom lebih tinggi mengalahkan bom</translation>
    </message>
    <message>
        <source>Not even a bomb beats the {table}</source>
        <translation>Bom pun tidak dapat mengalahkan {table}</translation>
    </message>
    <message>
        <source>The next player has one card, so a single must be your highest: {highest}</source>
        <translation>Pemain seterusnya tinggal sekeping, jadi kad tunggal mestilah yang tertinggi: {highest}</translation>
    </message>
    <message>
        <source>The next player has one card, so you may not pass while {highest} beats this</source>
        <translation>Pemain seterusnya tinggal sekeping, jadi anda tidak boleh pas selagi {highest} lebih tinggi</translation>
    </message>
    <message>
        <source>You may not go out with only 2s</source>
        <translation>Anda tidak boleh habis dengan kad 2 semata-mata</translation>
    </message>
    <message>
        <source>Answer a single with one card</source>
        <translation>Lawan kad tunggal dengan sekeping kad</translation>
    </message>
    <message>
        <source>Answer with {count} cards, as many as on the table</source>
        <translation>Lawan dengan {count} kad, sama seperti di meja</translation>
    </message>
    <message>
        <source>In these rules, answer a straight with a straight</source>
        <translation>Dalam peraturan ini, lawan straight dengan straight</translation>
    </message>
    <message>
        <source>In these rules, answer a flush with a flush</source>
        <translation>Dalam peraturan ini, lawan flush dengan flush</translation>
    </message>
    <message>
        <source>In these rules, answer a full house with another</source>
        <translation>Dalam peraturan ini, lawan full house dengan full house</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Carry on in your browser</source>
        <translation>Teruskan dalam pelayar anda</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Menyambung…</translation>
    </message>
    <message>
        <source>Log in to Facebook there. The game goes on by itself when you are done.</source>
        <translation>Log masuk ke Facebook di sana. Permainan akan bersambung sendiri selepas anda selesai.</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>Watch at normal speed</source>
        <translation>Tonton pada kelajuan biasa</translation>
    </message>
    <message>
        <source>Watch faster</source>
        <translation>Tonton lebih laju</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Take a seat</source>
        <translation>Sila duduk</translation>
    </message>
    <message>
        <source>I have an account</source>
        <translation>Saya ada akaun</translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation>Melalui jemputan sahaja</translation>
    </message>
    <message>
        <source>Ask whoever runs this server for a link, and paste it here.</source>
        <translation>Minta pautan daripada pengendali pelayan ini, kemudian tampal di sini.</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Main sebagai tetamu</translation>
    </message>
    <message>
        <source>You can link Facebook later and keep your history.</source>
        <translation>Anda boleh memautkan Facebook kemudian dan mengekalkan sejarah anda.</translation>
    </message>
    <message>
        <source>Other players see your name and picture. Nothing is ever posted.</source>
        <translation>Pemain lain nampak nama dan gambar anda. Tiada apa-apa akan disiarkan.</translation>
    </message>
</context>
<context>
    <name>YouButton</name>
    <message>
        <source>Welcome</source>
        <translation>Selamat datang</translation>
    </message>
    <message>
        <source>Name, picture, text size</source>
        <translation>Nama, gambar, saiz teks</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Profil anda</translation>
    </message>
</context>
<context>
    <name>YouSheet</name>
    <message>
        <source>Make yourself at home</source>
        <translation>Buat macam rumah sendiri</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
</context>
</TS>

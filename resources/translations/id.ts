<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>AccessPanel</name>
    <message>
        <source>Easier to see and use</source>
        <translation>Lebih mudah dilihat dan dipakai</translation>
    </message>
    <message>
        <source>Large cards</source>
        <translation>Kartu besar</translation>
    </message>
    <message>
        <source>Bigger cards with bolder ranks and suits.</source>
        <translation>Kartu lebih besar, angka dan lambangnya lebih tebal.</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Lambang empat warna</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>Wajik jadi biru, keriting jadi hijau.</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Kidal</translation>
    </message>
    <message>
        <source>Puts Play and Pass on the left.</source>
        <translation>Tombol Buang dan Lewat pindah ke kiri.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Kurangi animasi</translation>
    </message>
    <message>
        <source>Cards appear in place instead of flying.</source>
        <translation>Kartu langsung muncul di tempatnya, tidak melayang.</translation>
    </message>
</context>
<context>
    <name>AccountCodeSheet</name>
    <message>
        <source>On the other device, choose Play online, enter the address %1, and choose “I have an account”. The code works once, within %2 minutes.</source>
        <translation>Di perangkat lain, pilih Main online, masukkan alamat %1, lalu pilih “Saya punya akun”. Kode berlaku sekali, dalam %2 menit.</translation>
    </message>
    <message>
        <source>Write it down with the address %1, and keep it away from this device. It is not shown again. Using it signs your other devices out.</source>
        <translation>Catat bersama alamat %1, dan simpan terpisah dari perangkat ini. Kode tidak ditampilkan lagi. Memakainya mengeluarkan perangkat Anda yang lain.</translation>
    </message>
    <message>
        <source>Whoever has this code can take your account.</source>
        <translation>Siapa pun yang punya kode ini bisa mengambil akun Anda.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Kode pemulihan Anda</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>Pakai di perangkat lain</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Salin tautan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Can’t see a friend’s table?</source>
        <translation>Meja teman tidak terlihat?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cara kerjanya</translation>
    </message>
    <message>
        <source>Share one network</source>
        <translation>Pakai satu jaringan</translation>
    </message>
    <message>
        <source>Everyone must be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.</source>
        <translation>Semua harus memakai Wi-Fi yang sama, atau hotspot dari satu ponsel. Tidak perlu internet.</translation>
    </message>
    <message>
        <source>One of you hosts</source>
        <translation>Satu orang membuka meja</translation>
    </message>
    <message>
        <source>Their table appears here. A phone with no app joins by its QR code.</source>
        <translation>Mejanya muncul di sini. Ponsel tanpa aplikasi bergabung lewat kode QR-nya.</translation>
    </message>
    <message>
        <source>Two are enough</source>
        <translation>Berdua pun cukup</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>Bot mengisi kursi kosong.</translation>
    </message>
    <message>
        <source>Away from home?</source>
        <translation>Sedang di luar rumah?</translation>
    </message>
    <message>
        <source>Hotel, café and guest Wi-Fi often keep devices apart. Use a phone’s hotspot instead.</source>
        <translation>Wi-Fi hotel, kafe, dan tamu sering memisahkan perangkat. Pakai hotspot ponsel saja.</translation>
    </message>
    <message>
        <source>Still nothing?</source>
        <translation>Masih belum ada?</translation>
    </message>
    <message>
        <source>Allow Big 2 on the local network and through the host’s firewall, and pause any VPN. Or try the code on the host’s screen.</source>
        <translation>Izinkan Big 2 di jaringan lokal dan di firewall tuan rumah, lalu matikan dulu VPN. Atau coba kode di layar tuan rumah.</translation>
    </message>
</context>
<context>
    <name>Bests</name>
    <message>
        <source>Opens the review of this deal</source>
        <translation>Membuka ulasan ronde ini</translation>
    </message>
</context>
<context>
    <name>BookedTableSheet</name>
    <message>
        <source>Join the table</source>
        <translation>Gabung ke meja</translation>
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
        <translation>Salin undangan</translation>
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
        <translation>Turnamen duplikat</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>Meja klub</translation>
    </message>
    <message>
        <source>Its name, if you like</source>
        <translation>Namanya, jika mau</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Deals in each round</source>
        <translation>Ronde per babak</translation>
    </message>
    <message>
        <source>Seconds between rounds</source>
        <translation>Jeda babak (detik)</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>Untuk 8 sampai 64 anggota. Semua meja mendapat kartu yang sama, dan Anda dibandingkan dengan pemegang kartu yang sama.</translation>
    </message>
    <message>
        <source>You can send its invite at once. Anybody who has it may sit down, and bots keep the free seats.</source>
        <translation>Undangannya bisa langsung dikirim. Siapa pun yang punya boleh duduk, dan bot mengisi kursi kosong.</translation>
    </message>
</context>
<context>
    <name>BotPlace</name>
    <message>
        <source>Changes this bot&apos;s level</source>
        <translation>Mengubah tingkat bot ini</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Ask for a seat</source>
        <translation>Minta kursi</translation>
    </message>
    <message>
        <source>This page is out of date. Load it again.</source>
        <translation>Halaman ini sudah usang. Muat ulang halaman.</translation>
    </message>
    <message>
        <source>A bot is playing for you. Your seat is kept.</source>
        <translation>Bot sedang bermain untuk Anda. Kursi Anda tetap aman.</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Kursi Anda terbuka di tab lain.</translation>
    </message>
    <message>
        <source>If you have the app, paste this page’s address under Play online.</source>
        <translation>Jika punya aplikasinya, tempel alamat halaman ini di Main online.</translation>
    </message>
    <message>
        <source>This browser is too old. Update it, or use another.</source>
        <translation>Browser ini terlalu lama. Perbarui, atau gunakan yang lain.</translation>
    </message>
    <message>
        <source>The table does not answer. Check your Wi-Fi, and try again.</source>
        <translation>Meja tidak menjawab. Periksa Wi-Fi, lalu coba lagi.</translation>
    </message>
    <message>
        <source>The table does not answer, so the host may have closed it. If it comes back, this page returns to it.</source>
        <translation>Meja tidak menjawab, jadi tuan rumah mungkin sudah menutupnya. Jika meja kembali, halaman ini akan masuk lagi.</translation>
    </message>
    <message>
        <source>Tap or slide over cards to select them. Swipe up to play, and flick sideways to sort.</source>
        <translation>Ketuk atau geser di atas kartu untuk memilih. Geser ke atas untuk memainkan, dan kibas ke samping untuk mengurutkan.</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>Juga di sini</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Pemain lain</translation>
    </message>
    <message>
        <source>Use in the app, or on another device</source>
        <translation>Pakai di aplikasi atau perangkat lain</translation>
    </message>
    <message>
        <source>A new recovery code replaces the last one.</source>
        <translation>Kode pemulihan baru menggantikan yang lama.</translation>
    </message>
</context>
<context>
    <name>CalendarPanel</name>
    <message>
        <source>Streak</source>
        <translation>Beruntun</translation>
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
        <translation>Sebaik bot Sulit</translation>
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
        <translation>Sisa 1!</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>jack</source>
        <translation>jack</translation>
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
        <translation>as</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} wajik</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} keriting</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} hati</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} sekop</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Satuan</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pair</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tris</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Dua pair</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Seri</translation>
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
        <translation>Piting</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>pair of {ranks}</source>
        <translation>pair {ranks}</translation>
    </message>
    <message>
        <source>three {ranks}</source>
        <translation>tris {ranks}</translation>
    </message>
    <message>
        <source>two pair, {ranks} up</source>
        <translation>dua pair, tertinggi {ranks}</translation>
    </message>
    <message>
        <source>straight, {first} to {last}</source>
        <translation>seri {first} sampai {last}</translation>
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
        <translation>piting {ranks}</translation>
    </message>
    <message>
        <source>straight flush, {first} to {last}</source>
        <translation>straight flush {first} sampai {last}</translation>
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
        <translation>As</translation>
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
        <translation>Lewat</translation>
    </message>
</context>
<context>
    <name>ChallengesScreen</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Tantangan</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>Mainkan kartu ini</translation>
    </message>
    <message>
        <source>Copy your reply</source>
        <translation>Salin balasan Anda</translation>
    </message>
    <message>
        <source>Copy the challenge</source>
        <translation>Salin tantangan</translation>
    </message>
    <message>
        <source>This deal was not saved</source>
        <translation>Ronde ini tidak tersimpan</translation>
    </message>
    <message>
        <source>Same cards, two players</source>
        <translation>Kartu sama, dua pemain</translation>
    </message>
    <message>
        <source>Send any finished deal from its result or its review. Your friend plays your cards, and you compare scores.</source>
        <translation>Kirim ronde yang sudah selesai dari hasil atau ulasannya. Teman memainkan kartu Anda, lalu skor dibandingkan.</translation>
    </message>
</context>
<context>
    <name>ChipRow</name>
    <message>
        <source>Hint</source>
        <translation>Saran</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Geser kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Geser kanan</translation>
    </message>
</context>
<context>
    <name>ChoicesPanel</name>
    <message>
        <source>What your choices cost</source>
        <translation>Kerugian tiap pilihan</translation>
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
        <translation>Beri nama klubnya.</translation>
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
        <translation>File tidak bisa disimpan: {reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Disimpan sebagai {file}</translation>
    </message>
    <message>
        <source>Members online: {online} of {members}</source>
        <translation>Anggota online: {online} dari {members}</translation>
    </message>
    <message>
        <source>Join {club} in Big 2:</source>
        <translation>Gabung dengan {club} di Big 2:</translation>
    </message>
    <message>
        <source>Back to the event</source>
        <translation>Kembali ke turnamen</translation>
    </message>
    <message>
        <source>“{name}” is booked for {time}. It opens {minutes} minutes early.</source>
        <translation>“{name}” dijadwalkan {time}. Dibuka {minutes} menit lebih awal.</translation>
    </message>
    <message>
        <source>You are not in that club, or its invite has changed. Ask for a new one.</source>
        <translation>Anda bukan anggota klub itu, atau undangannya sudah diganti. Mintalah yang baru.</translation>
    </message>
    <message>
        <source>That has been called off.</source>
        <translation>Itu sudah dibatalkan.</translation>
    </message>
    <message>
        <source>That player has left the club.</source>
        <translation>Pemain itu sudah keluar dari klub.</translation>
    </message>
    <message>
        <source>Only an organiser can do that.</source>
        <translation>Hanya pengurus yang bisa melakukannya.</translation>
    </message>
    <message>
        <source>First make another member an organiser.</source>
        <translation>Jadikan dulu anggota lain pengurus.</translation>
    </message>
    <message>
        <source>You can be in {clubs} clubs at most.</source>
        <translation>Anda bisa ikut paling banyak {clubs} klub.</translation>
    </message>
    <message>
        <source>Too much is booked already. Call something off first.</source>
        <translation>Jadwal sudah terlalu banyak. Batalkan salah satu dulu.</translation>
    </message>
    <message>
        <source>That is too many changes. Try again later.</source>
        <translation>Terlalu banyak perubahan. Coba lagi nanti.</translation>
    </message>
    <message>
        <source>That club is full, with {members} members.</source>
        <translation>Klub itu penuh, dengan {members} anggota.</translation>
    </message>
    <message>
        <source>That event is full, with {entrants} players.</source>
        <translation>Turnamen itu penuh, dengan {entrants} pemain.</translation>
    </message>
    <message>
        <source>That time has passed, or is too far ahead.</source>
        <translation>Waktu itu sudah lewat, atau terlalu jauh.</translation>
    </message>
    <message>
        <source>People are at that table now.</source>
        <translation>Sedang ada orang di meja itu.</translation>
    </message>
    <message>
        <source>It is too late for that event.</source>
        <translation>Sudah terlambat untuk turnamen itu.</translation>
    </message>
    <message>
        <source>The server no longer keeps that deal.</source>
        <translation>Server tidak lagi menyimpan ronde itu.</translation>
    </message>
    <message>
        <source>Those rules need a newer version of Big 2.</source>
        <translation>Aturan itu memerlukan Big 2 versi lebih baru.</translation>
    </message>
    <message>
        <source>Unplayed cards, and any extra cost of them, are hidden until all tables finish.</source>
        <translation>Kartu sisa, dan denda tambahannya, disembunyikan sampai semua meja selesai.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Besok</translation>
    </message>
    <message>
        <source>Duplicate event</source>
        <translation>Turnamen duplikat</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>Meja klub</translation>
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
        <translation>Belum dimulai</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Klasemen akhir</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Babak {round} dari {rounds}</translation>
    </message>
    <message>
        <source>This link does not work</source>
        <translation>Tautan ini tidak berlaku</translation>
    </message>
    <message>
        <source>Ask the club for its latest link.</source>
        <translation>Mintalah tautan terbaru dari klub.</translation>
    </message>
    <message>
        <source>Too many requests</source>
        <translation>Terlalu banyak permintaan</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>Coba lagi semenit lagi.</translation>
    </message>
    <message>
        <source>It begins in {hours} h {minutes} min.</source>
        <translation>Dimulai {hours} jam {minutes} menit lagi.</translation>
    </message>
    <message>
        <source>It begins in {days} d {hours} h {minutes} min.</source>
        <translation>Dimulai {days} hari {hours} jam {minutes} menit lagi.</translation>
    </message>
    <message>
        <source>This link leads to the table from {minutes} minutes before that.</source>
        <translation>Tautan ini membuka meja mulai {minutes} menit sebelumnya.</translation>
    </message>
    <message>
        <source>{name} is booked</source>
        <translation>{name} sudah dijadwalkan</translation>
    </message>
    <message>
        <source>Rounds: {rounds} · Deals in each: {deals}</source>
        <translation>{rounds} babak · {deals} ronde per babak</translation>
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
        <translation>Sampai {day}</translation>
    </message>
    <message>
        <source>Ended on {day}</source>
        <translation>Berakhir {day}</translation>
    </message>
    <message>
        <source>Matches: {matches} · Wins: {wins}</source>
        <translation>Main: {matches} · Menang: {wins}</translation>
    </message>
    <message>
        <source>Events: {count}</source>
        <translation>Turnamen: {count}</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>Pengurus</translation>
    </message>
    <message>
        <source>Deals played: {count}</source>
        <translation>Ronde dimainkan: {count}</translation>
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
        <translation>Mundur</translation>
    </message>
    <message>
        <source>Tables still playing: {count}</source>
        <translation>Meja yang masih bermain: {count}</translation>
    </message>
    <message>
        <source>The next round begins in {seconds} s.</source>
        <translation>Babak berikutnya mulai dalam {seconds} dtk.</translation>
    </message>
    <message>
        <source>Waiting for players to come back.</source>
        <translation>Menunggu pemain kembali.</translation>
    </message>
    <message>
        <source>Be in Play online at the start, and you are taken to your seat.</source>
        <translation>Buka Main online saat dimulai, dan Anda diantar ke kursi Anda.</translation>
    </message>
    <message>
        <source>It begins once {fewest} players are here. So far: {count}</source>
        <translation>Dimulai setelah {fewest} pemain hadir. Sejauh ini: {count}</translation>
    </message>
    <message>
        <source>Round {round}, deal {deal}</source>
        <translation>Babak {round}, ronde {deal}</translation>
    </message>
    <message>
        <source>Table {table} · Score {score}</source>
        <translation>Meja {table} · Skor {score}</translation>
    </message>
    <message>
        <source>A bot played it</source>
        <translation>Dimainkan bot</translation>
    </message>
    <message>
        <source>These are the cards that the server fixed before the round.</source>
        <translation>Inilah kartu yang ditetapkan server sebelum babak dimulai.</translation>
    </message>
    <message>
        <source>These are not the cards that the server fixed before the round.</source>
        <translation>Ini bukan kartu yang ditetapkan server sebelum babak dimulai.</translation>
    </message>
</context>
<context>
    <name>ClubBookScreen</name>
    <message>
        <source>Plan an event</source>
        <translation>Buat turnamen</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>Pesan meja</translation>
    </message>
    <message>
        <source>Book it</source>
        <translation>Jadwalkan</translation>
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
        <translation>Waktu</translation>
    </message>
    <message>
        <source>An hour earlier</source>
        <translation>Satu jam lebih awal</translation>
    </message>
    <message>
        <source>15 minutes earlier</source>
        <translation>15 menit lebih awal</translation>
    </message>
    <message>
        <source>15 minutes later</source>
        <translation>15 menit lebih lambat</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Satu jam lebih lambat</translation>
    </message>
</context>
<context>
    <name>ClubDealScreen</name>
    <message>
        <source>The hands</source>
        <translation>Kartu tiap kursi</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Kartu Anda</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Kursi %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
</context>
<context>
    <name>ClubEventScreen</name>
    <message>
        <source>Duplicate event</source>
        <translation>Turnamen duplikat</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Batalkan</translation>
    </message>
    <message>
        <source>Leave the event</source>
        <translation>Mundur dari turnamen</translation>
    </message>
    <message>
        <source>Enter the event</source>
        <translation>Ikut turnamen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>Choose a deal to see how the others played your cards.</source>
        <translation>Pilih ronde untuk melihat cara yang lain memainkan kartu Anda.</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>Untuk 8 sampai 64 anggota. Semua meja mendapat kartu yang sama, dan Anda dibandingkan dengan pemegang kartu yang sama.</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin undangan</translation>
    </message>
    <message>
        <source>Call the event off?</source>
        <translation>Batalkan turnamen?</translation>
    </message>
    <message>
        <source>No more rounds begin. Those that have begun still count.</source>
        <translation>Tidak ada babak baru. Yang sudah dimulai tetap dihitung.</translation>
    </message>
    <message>
        <source>It is taken out of the club’s diary.</source>
        <translation>Turnamen dihapus dari jadwal klub.</translation>
    </message>
</context>
<context>
    <name>ClubStandingsScreen</name>
    <message>
        <source>Standings</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Change %1’s membership</source>
        <translation>Ubah keanggotaan %1</translation>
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
        <translation>Pertandingan berempat memberi 3, 2, 1, dan 0 poin menurut peringkat. Juara turnamen mendapat 3 per babak.</translation>
    </message>
    <message>
        <source>Begin a new season</source>
        <translation>Mulai musim baru</translation>
    </message>
    <message>
        <source>Everybody starts again from no points. The standings so far are kept.</source>
        <translation>Semua mulai lagi dari nol. Klasemen sejauh ini tetap disimpan.</translation>
    </message>
</context>
<context>
    <name>ClubTermsScreen</name>
    <message>
        <source>Start a club</source>
        <translation>Buat klub</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>Nama dan aturan</translation>
    </message>
    <message>
        <source>Start the club</source>
        <translation>Buat klub</translation>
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
        <translation>Waktu giliran</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>The club’s name</source>
        <translation>Nama klub</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Aturan rumah</translation>
    </message>
    <message>
        <source>Choose other rules</source>
        <translation>Pilih aturan lain</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Aturan rumah: %1</translation>
    </message>
</context>
<context>
    <name>ClubsSheet</name>
    <message>
        <source>My clubs</source>
        <translation>Klub saya</translation>
    </message>
    <message>
        <source>A club has its own house rules, a diary of tables and events, and a league. Start one, or use the invite that an organiser sent you.</source>
        <translation>Klub punya aturan sendiri, jadwal meja dan turnamen, serta liga. Buat klub, atau pakai undangan dari pengurus.</translation>
    </message>
    <message>
        <source>Start a club</source>
        <translation>Buat klub</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>Pakai undangan</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>Nama dan aturan</translation>
    </message>
    <message>
        <source>Replace the links</source>
        <translation>Ganti tautan</translation>
    </message>
    <message>
        <source>Leave the club</source>
        <translation>Keluar dari klub</translation>
    </message>
    <message>
        <source>Replace the club’s links?</source>
        <translation>Ganti tautan klub?</translation>
    </message>
    <message>
        <source>The invite and the address of the standings that you have sent will stop working. Members stay.</source>
        <translation>Undangan dan alamat klasemen yang sudah dikirim tidak berlaku lagi. Anggota tetap ada.</translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation>Keluar dari %1?</translation>
    </message>
    <message>
        <source>You need an invite to come back. When the last member leaves, the club and its standings are deleted.</source>
        <translation>Anda perlu undangan untuk kembali. Saat anggota terakhir keluar, klub dan klasemennya dihapus.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Retry</source>
        <translation>Coba ulang</translation>
    </message>
    <message>
        <source>This was a retry. Your record is unchanged.</source>
        <translation>Ini hanya coba ulang. Catatan Anda tidak berubah.</translation>
    </message>
    <message>
        <source>{move} empties your hand and takes the best place that is left.</source>
        <translation>{move} menghabiskan kartu Anda dan merebut peringkat terbaik yang tersisa.</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes one play less to get rid of.</source>
        <translation>{move} membuat sisa kartu bisa habis satu langkah lebih cepat.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Langkah ini</translation>
    </message>
    <message>
        <source>{other} splits a pair: {cards}.</source>
        <translation>{other} memecah pair: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits a triple: {cards}.</source>
        <translation>{other} memecah tris: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your only straight: {cards}.</source>
        <translation>{other} memecah satu-satunya seri Anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your only flush: {cards}.</source>
        <translation>{other} memecah satu-satunya flush Anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your only full house: {cards}.</source>
        <translation>{other} memecah satu-satunya full house Anda: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your four of a kind: {cards}.</source>
        <translation>{other} memecah piting: {cards}.</translation>
    </message>
    <message>
        <source>{other} splits your straight flush: {cards}.</source>
        <translation>{other} memecah straight flush: {cards}.</translation>
    </message>
    <message>
        <source>{move} empties your hand and wins the deal.</source>
        <translation>{move} menghabiskan kartu Anda dan memenangkan ronde ini.</translation>
    </message>
    <message>
        <source>{move} lets you win, whatever the others hold.</source>
        <translation>{move} membuat Anda bisa menang, apa pun kartu lawan.</translation>
    </message>
    <message>
        <source>{move} gets you the best place that is left, whatever the others hold.</source>
        <translation>{move} memastikan peringkat terbaik yang tersisa, apa pun kartu lawan.</translation>
    </message>
    <message>
        <source>{move} leads several cards, and {name} has only one.</source>
        <translation>{move} membuang beberapa kartu sekaligus, sedangkan kartu {name} tinggal satu.</translation>
    </message>
    <message>
        <source>{move} is your highest single, and {name} has one card.</source>
        <translation>{move} memakai satuan tertinggi Anda, dan kartu {name} tinggal satu.</translation>
    </message>
    <message>
        <source>{move} gets in the way of {name}, who is about to go out.</source>
        <translation>{move} menghadang {name}, yang hampir habis.</translation>
    </message>
    <message>
        <source>{move} fights for the lead: no unseen card is higher but {cards}.</source>
        <translation>{move} berebut giliran: kartu tak terlihat yang lebih tinggi hanya {cards}.</translation>
    </message>
    <message>
        <source>{move} cannot be beaten, so you lead next.</source>
        <translation>{move} tidak bisa dikalahkan, jadi Anda jalan duluan lagi.</translation>
    </message>
    <message>
        <source>{move} takes you below {count} cards, where each card costs less if you lose.</source>
        <translation>{move} membuat kartu Anda kurang dari {count}, sehingga denda per kartu lebih kecil jika kalah.</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it doubles your penalty.</source>
        <translation>{move} memakai 2 tepat waktu: jika tersisa, penalti Anda berlipat dua.</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it costs {count} cards.</source>
        <translation>{move} memakai 2 tepat waktu: jika tersisa, ia dihitung {count} kartu.</translation>
    </message>
    <message>
        <source>{move} scores more, for no one simple reason.</source>
        <translation>{move} memberi skor lebih, tanpa satu alasan sederhana.</translation>
    </message>
    <message>
        <source>{move} gets rid of {cards}, which fits none of your combinations.</source>
        <translation>{move} membuang {cards}, yang tidak masuk kombinasi mana pun.</translation>
    </message>
    <message>
        <source>{move} uses the lead to get rid of something low.</source>
        <translation>{move} memakai giliran untuk membuang kartu rendah.</translation>
    </message>
    <message>
        <source>{move} gets rid of {count} cards at once.</source>
        <translation>{move} membuang {count} kartu sekaligus.</translation>
    </message>
    <message>
        <source>It is your lowest answer.</source>
        <translation>Itu balasan terendah Anda.</translation>
    </message>
    <message>
        <source>It keeps to the fewest plays that empty your hand.</source>
        <translation>Kartu Anda tetap bisa habis dengan langkah paling sedikit.</translation>
    </message>
    <message>
        <source>You have nothing that you may play on this.</source>
        <translation>Tidak ada kartu yang boleh Anda buang di sini.</translation>
    </message>
    <message>
        <source>Any answer would break up a combination.</source>
        <translation>Balasan apa pun akan memecah kombinasi.</translation>
    </message>
    <message>
        <source>Any answer would cost you a king, an ace or a 2.</source>
        <translation>Balasan apa pun akan mengorbankan K, As, atau 2.</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes {count} fewer plays to get rid of.</source>
        <translation>{move} membuat sisa kartu bisa habis {count} langkah lebih cepat.</translation>
    </message>
    <message>
        <source>{move} keeps {cards} for later.</source>
        <translation>{move} menyimpan {cards} untuk nanti.</translation>
    </message>
    <message>
        <source>{other} is easier to beat.</source>
        <translation>{other} lebih mudah dikalahkan.</translation>
    </message>
    <message>
        <source>{move} gets rid of a card, and a pass does not.</source>
        <translation>{move} mengurangi kartu, sedangkan lewat tidak.</translation>
    </message>
    <message>
        <source>Your earlier play</source>
        <translation>Langkah Anda yang dulu</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Langkah lebih baik</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>Langkah Anda</translation>
    </message>
</context>
<context>
    <name>CoachScreen</name>
    <message>
        <source>Coach</source>
        <translation>Pelatih</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <translation>Pecahkan teka-teki</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Menghadang</translation>
    </message>
    <message>
        <source>A rival is nearly out</source>
        <translation>Lawan hampir habis</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>Lewat atau buang</translation>
    </message>
    <message>
        <source>You can answer. Should you?</source>
        <translation>Bisa menimpa. Perlukah?</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>Pecah atau simpan</translation>
    </message>
    <message>
        <source>Is the combination worth it?</source>
        <translation>Layakkah kombinasi itu?</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>Pasti menang</translation>
    </message>
    <message>
        <source>Go out, whatever they hold</source>
        <translation>Habis, apa pun kartu lawan</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Kesalahan Anda</translation>
    </message>
    <message>
        <source>Find the move that you missed</source>
        <translation>Temukan langkah yang terlewat</translation>
    </message>
    <message>
        <source>Your results, and every deal to review</source>
        <translation>Hasil Anda, dan semua ronde untuk diulas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
</context>
<context>
    <name>CodeEntry</name>
    <message>
        <source>Got a code?</source>
        <translation>Punya kode?</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Kode tantangan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Paste the code, or the whole message that it came in. Your friends’ challenges and replies will be listed here.</source>
        <translation>Tempel kodenya, atau seluruh pesannya. Tantangan dan balasan teman akan tampil di sini.</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Join with a code</source>
        <translation>Gabung dengan kode</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Code or address</source>
        <translation>Kode atau alamat</translation>
    </message>
    <message>
        <source>The code is on the host’s screen. An address works too, with or without its port.</source>
        <translation>Kodenya ada di layar tuan rumah. Alamat juga bisa, dengan atau tanpa port.</translation>
    </message>
</context>
<context>
    <name>Company</name>
    <message>
        <source>Who is on</source>
        <translation>Siapa online</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Undang</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin undangan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>This season is over. Matches count again once an organiser begins the next.</source>
        <translation>Musim ini sudah berakhir. Pertandingan dihitung lagi setelah pengurus memulai musim baru.</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>Peringkat pertama masih kosong</translation>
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
        <translation>Blokir</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Buka blokir</translation>
    </message>
    <message>
        <source>You will not hear them or be seated with them again, and they cannot invite you. They are not told. A match that is on carries on.</source>
        <translation>Anda tidak akan mendengarnya atau semeja dengannya lagi, dan ia tidak bisa mengundang Anda. Ia tidak diberi tahu. Pertandingan yang sedang berjalan tetap lanjut.</translation>
    </message>
    <message>
        <source>Blocked. You will not be seated together again.</source>
        <translation>Diblokir. Kalian tidak akan semeja lagi.</translation>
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
        <translation>Kalian berteman di Facebook.</translation>
    </message>
    <message>
        <source>Add as a friend</source>
        <translation>Tambahkan sebagai teman</translation>
    </message>
    <message>
        <source>Accept the friend request</source>
        <translation>Terima permintaan teman</translation>
    </message>
    <message>
        <source>Withdraw the friend request</source>
        <translation>Batalkan permintaan teman</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Tolak</translation>
    </message>
    <message>
        <source>Remove from friends</source>
        <translation>Hapus dari teman</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>Blokir %1?</translation>
    </message>
</context>
<context>
    <name>ContactRow</name>
    <message>
        <source>Invited</source>
        <translation>Diundang</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Buka blokir</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Bunyikan</translation>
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
        <translation>Undang</translation>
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
        <translation>Kini tempel di obrolan</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Tersalin</translation>
    </message>
</context>
<context>
    <name>CoursePanel</name>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>Perkiraan skor Anda, tiap putaran. Geser untuk memutar ulang.</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Over to %1</source>
        <translation>Berikan ke %1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Saya %1: buka kartu</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>Sejak giliran terakhir Anda</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Yang lain, jangan mengintip.</translation>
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
        <translation>Lihat hasilnya</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Teman</translation>
    </message>
    <message>
        <source>Can a friend do better?</source>
        <translation>Bisakah teman lebih baik?</translation>
    </message>
    <message>
        <source>Waiting for your try</source>
        <translation>Giliran Anda mencoba</translation>
    </message>
    <message>
        <source>Send this code. Your friend gets your cards and your opponents.</source>
        <translation>Kirim kode ini. Teman Anda mendapat kartu dan lawan yang sama.</translation>
    </message>
    <message>
        <source>Play your friend’s cards, with no hints or undo.</source>
        <translation>Mainkan kartu teman Anda, tanpa saran atau urungkan.</translation>
    </message>
    <message>
        <source>Your friend had a hint or an undo.</source>
        <translation>Teman Anda memakai saran atau urungkan.</translation>
    </message>
    <message>
        <source>Can you beat Hard?</source>
        <translation>Bisa kalahkan bot Sulit?</translation>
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
        <translation>Ada ronde baru besok.</translation>
    </message>
    <message>
        <source>Everyone with your rules gets these cards. One try, with no hints or undo.</source>
        <translation>Semua yang beraturan sama mendapat kartu ini. Sekali coba, tanpa saran atau urungkan.</translation>
    </message>
    <message>
        <source>Level with Hard</source>
        <translation>Seri dengan bot Sulit</translation>
    </message>
    <message>
        <source>Ahead of Hard by {points}</source>
        <translation>Unggul {points} dari bot Sulit</translation>
    </message>
    <message>
        <source>Behind Hard by {points}</source>
        <translation>Kalah {points} dari bot Sulit</translation>
    </message>
    <message>
        <source>Level with your friend</source>
        <translation>Seri dengan teman</translation>
    </message>
    <message>
        <source>Ahead of your friend by {points}</source>
        <translation>Unggul {points} dari teman</translation>
    </message>
    <message>
        <source>Behind your friend by {points}</source>
        <translation>Kalah {points} dari teman</translation>
    </message>
    <message>
        <source>Hard scored {points} with the same cards.</source>
        <translation>Bot Sulit mendapat {points} dengan kartu yang sama.</translation>
    </message>
    <message>
        <source>Your friend scored {points} with the same cards.</source>
        <translation>Teman Anda mendapat {points} dengan kartu yang sama.</translation>
    </message>
    <message>
        <source>Streak: {days}</source>
        <translation>Beruntun: {days}</translation>
    </message>
    <message>
        <source>Big 2 deal of the day, {date}</source>
        <translation>Ronde harian Big 2, {date}</translation>
    </message>
    <message>
        <source>I played your Big 2 challenge.</source>
        <translation>Tantangan Big 2 darimu sudah kumainkan.</translation>
    </message>
    <message>
        <source>Can you beat my Big 2 score with the same cards?</source>
        <translation>Bisa kalahkan skor Big 2-ku dengan kartu yang sama?</translation>
    </message>
    <message>
        <source>Paste this under Deal of the day, then Challenges:</source>
        <translation>Tempel ini di Ronde harian, lalu Tantangan:</translation>
    </message>
    <message>
        <source>There is no challenge code here. One begins with {prefix}-.</source>
        <translation>Tidak ada kode tantangan di sini. Kodenya diawali {prefix}-.</translation>
    </message>
    <message>
        <source>This challenge code is mistyped or cut short. Copy it again, all of it.</source>
        <translation>Kode tantangan ini salah ketik atau terpotong. Salin lagi seluruhnya.</translation>
    </message>
    <message>
        <source>This is a code for house rules, not for a challenge.</source>
        <translation>Ini kode aturan, bukan kode tantangan.</translation>
    </message>
    <message>
        <source>This challenge needs a newer version of Big 2.</source>
        <translation>Tantangan ini memerlukan Big 2 versi lebih baru.</translation>
    </message>
    <message>
        <source>This text is too long. Paste only the code.</source>
        <translation>Teks ini terlalu panjang. Tempel kodenya saja.</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>Ronde harian</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Tantangan</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Deal of the day</source>
        <translation>Ronde harian</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Tantangan</translation>
    </message>
    <message>
        <source>Continue today’s deal</source>
        <translation>Lanjutkan ronde hari ini</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Main ronde hari ini</translation>
    </message>
    <message>
        <source>Copy today’s result</source>
        <translation>Salin hasil hari ini</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Your data was copied, checked and moved.</source>
        <translation>Data Anda sudah disalin, diperiksa, dan dipindahkan.</translation>
    </message>
    <message>
        <source>Your data is already there.</source>
        <translation>Data Anda sudah ada di sana.</translation>
    </message>
    <message>
        <source>{folder} already holds Big 2 data. Start Big 2 again to use it. Your matches and house rules will be added to it.</source>
        <translation>{folder} sudah berisi data Big 2. Buka ulang Big 2 untuk memakainya. Pertandingan dan aturan rumah Anda akan ditambahkan ke sana.</translation>
    </message>
    <message>
        <source>There is no room in {folder}. Nothing was moved.</source>
        <translation>Tidak ada ruang di {folder}. Tidak ada yang dipindahkan.</translation>
    </message>
    <message>
        <source>Big 2 cannot write in {folder}. Nothing was moved.</source>
        <translation>Big 2 tidak bisa menulis di {folder}. Tidak ada yang dipindahkan.</translation>
    </message>
    <message>
        <source>The copy in {folder} did not match your data, so that drive may be faulty. Nothing was moved.</source>
        <translation>Salinan di {folder} tidak cocok dengan data Anda, jadi drive itu mungkin rusak. Tidak ada yang dipindahkan.</translation>
    </message>
    <message>
        <source>Choose a folder outside Big 2’s own folders. Nothing was moved.</source>
        <translation>Pilih folder di luar folder milik Big 2. Tidak ada yang dipindahkan.</translation>
    </message>
</context>
<context>
    <name>DataChooser</name>
    <message>
        <source>Choose a folder or drive for your data</source>
        <translation>Pilih folder atau drive untuk data Anda</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message>
        <source>Your data</source>
        <translation>Data Anda</translation>
    </message>
    <message>
        <source>New matches are kept on this computer until Big 2 starts with this folder in reach:</source>
        <translation>Pertandingan baru disimpan di komputer ini sampai Big 2 dibuka saat folder ini tersedia:</translation>
    </message>
    <message>
        <source>Your matches, house rules and settings are kept in:</source>
        <translation>Pertandingan, aturan rumah, dan pengaturan Anda disimpan di:</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>Memindahkan…</translation>
    </message>
    <message>
        <source>Move my data</source>
        <translation>Pindahkan data</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>Pakai folder bawaan</translation>
    </message>
</context>
<context>
    <name>DecidersControl</name>
    <message>
        <source>In each run, tap the card whose suit breaks a tie.</source>
        <translation>Di tiap deret, ketuk kartu yang lambangnya jadi penentu jika imbang.</translation>
    </message>
    <message>
        <source>Deciding card of %1</source>
        <translation>Kartu penentu %1</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
    </message>
    <message>
        <source>Scores %1 on average</source>
        <extracomment>A move&apos;s expected score for the deal.</extracomment>
        <translation>Skor rata-rata %1</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>Pilihan Anda</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lebih baik</translation>
    </message>
    <message>
        <source>The coach’s choice</source>
        <translation>Pilihan pelatih</translation>
    </message>
    <message>
        <source>Play both moves out</source>
        <translation>Mainkan keduanya</translation>
    </message>
</context>
<context>
    <name>Diary</name>
    <message>
        <source>Coming up</source>
        <translation>Jadwal</translation>
    </message>
    <message>
        <source>Nothing is booked yet. Every match at a club table counts in the season, with bots or without.</source>
        <translation>Belum ada jadwal. Setiap pertandingan di meja klub dihitung dalam musim, dengan atau tanpa bot.</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>Pesan meja</translation>
    </message>
    <message>
        <source>Plan an event</source>
        <translation>Buat turnamen</translation>
    </message>
    <message>
        <source>Past events</source>
        <translation>Turnamen lalu</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Aturan rumah: %1</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
</context>
<context>
    <name>Evening</name>
    <message>
        <source>Your guests will have to leave too.</source>
        <translation>Tamu Anda juga harus keluar.</translation>
    </message>
    <message>
        <source>The match ends here for everybody. Finished deals count.</source>
        <translation>Pertandingan berakhir di sini untuk semua. Ronde yang selesai tetap dihitung.</translation>
    </message>
    <message>
        <source>This match is rated, so hints, removing a player and closing wait for its end.</source>
        <translation>Pertandingan ini dihitung untuk rating, jadi saran, mengeluarkan pemain, dan menutup meja menunggu sampai selesai.</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>Para bot</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Sudah pergi</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>Pergi sebentar</translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Number {place} in the queue</source>
        <translation>Antrean ke-{place}</translation>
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
        <translation>Dapat saran</translation>
    </message>
    <message>
        <source>You play the next deal</source>
        <translation>Anda main di ronde berikut</translation>
    </message>
    <message>
        <source>You are next in</source>
        <translation>Anda berikutnya</translation>
    </message>
    <message>
        <source>You are number {place} in the queue</source>
        <translation>Anda antrean ke-{place}</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Anda menonton</translation>
    </message>
    <message>
        <source>Next in: {name}</source>
        <translation>Berikutnya: {name}</translation>
    </message>
    <message>
        <source>You come in for {leaver} at the next deal.</source>
        <translation>Anda menggantikan {leaver} di ronde berikut.</translation>
    </message>
    <message>
        <source>{name} comes in for you at the next deal.</source>
        <translation>{name} menggantikan Anda di ronde berikut.</translation>
    </message>
    <message>
        <source>{name} comes in for {leaver} at the next deal.</source>
        <translation>{name} menggantikan {leaver} di ronde berikut.</translation>
    </message>
    <message>
        <source>Same seats</source>
        <translation>Kursi tetap</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Bergantian</translation>
    </message>
    <message>
        <source>Loser out</source>
        <translation>Kalah keluar</translation>
    </message>
    <message>
        <source>Players keep their seats. Whoever comes late takes a bot’s, or watches.</source>
        <translation>Pemain tetap di kursinya. Yang datang belakangan menggantikan bot, atau menonton.</translation>
    </message>
    <message>
        <source>After each deal, one seat after another goes to the next in line.</source>
        <translation>Setelah tiap ronde, kursi diberikan bergantian kepada orang berikutnya dalam antrean.</translation>
    </message>
    <message>
        <source>After each deal, its loser makes way for the next in line.</source>
        <translation>Setelah tiap ronde, yang kalah digantikan orang berikutnya dalam antrean.</translation>
    </message>
    <message>
        <source>A bot plays your seat until you are back.</source>
        <translation>Bot menggantikan Anda sampai Anda kembali.</translation>
    </message>
    <message>
        <source>You keep your place, and others go ahead until you are back.</source>
        <translation>Urutan Anda tetap, dan yang lain maju dulu sampai Anda kembali.</translation>
    </message>
    <message>
        <source>You have paused the table. No clock runs.</source>
        <translation>Anda menjeda permainan. Waktu tidak berjalan.</translation>
    </message>
    <message>
        <source>The host has paused the table. No clock runs.</source>
        <translation>Tuan rumah menjeda permainan. Waktu tidak berjalan.</translation>
    </message>
    <message>
        <source>Level at the top</source>
        <translation>Seri di puncak</translation>
    </message>
    <message>
        <source>{name} is ahead</source>
        <translation>{name} memimpin</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name} juara malam ini</translation>
    </message>
    <message>
        <source>Best in this match: {names}, with {points}.</source>
        <translation>Terbaik di pertandingan ini: {names}, dengan {points}.</translation>
    </message>
    <message>
        <source>{payer} → {payee}: {points}</source>
        <translation>{payer} → {payee}: {points}</translation>
    </message>
    <message>
        <source>The fewest transfers of points that leave everybody even.</source>
        <translation>Perpindahan poin paling sedikit agar semuanya impas.</translation>
    </message>
    <message>
        <source>Under these rules, nobody pays anybody.</source>
        <translation>Dengan aturan ini, tidak ada yang saling membayar.</translation>
    </message>
    <message>
        <source>Everybody is even.</source>
        <translation>Semuanya impas.</translation>
    </message>
    <message>
        <source>The bots together: {points}</source>
        <translation>Semua bot: {points}</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>Pelunasan</translation>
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
        <translation>Salin tautan</translation>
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
        <translation>Temukan aturan saya</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Terjawab: %1 dari %2</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai lagi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Pakai aturan ini</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Tidak yakin</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>May you play these on the cards on the table?</source>
        <translation>Bolehkah kartu ini dibuang untuk melawan kartu di meja?</translation>
    </message>
    <message>
        <source>May you play these on the highest card of all?</source>
        <translation>Bolehkah ini dibuang untuk melawan kartu yang paling tinggi?</translation>
    </message>
    <message>
        <source>You passed earlier in this trick. May you still play this card?</source>
        <translation>Anda tadi lewat di putaran ini. Masih bolehkah membuang kartu ini?</translation>
    </message>
    <message>
        <source>May these three be played on their own?</source>
        <translation>Bolehkah tiga kartu ini dibuang begitu saja?</translation>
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
        <translation>Wajik terendah, sekop tertinggi</translation>
    </message>
    <message>
        <source>Clubs low, spades high</source>
        <translation>Keriting terendah, sekop tertinggi</translation>
    </message>
    <message>
        <source>Clubs low, diamonds high</source>
        <translation>Keriting terendah, wajik tertinggi</translation>
    </message>
    <message>
        <source>How do the suits go, from lowest to highest?</source>
        <translation>Bagaimana urutan lambang, dari terendah ke tertinggi?</translation>
    </message>
    <message>
        <source>Which is the highest straight?</source>
        <translation>Seri mana yang tertinggi?</translation>
    </message>
    <message>
        <source>We count the cards left</source>
        <translation>Sisa kartu dihitung</translation>
    </message>
    <message>
        <source>We play on for second place</source>
        <translation>Lanjut untuk peringkat kedua</translation>
    </message>
    <message>
        <source>Somebody plays their last card. What happens next?</source>
        <translation>Seseorang membuang kartu terakhirnya. Lalu bagaimana?</translation>
    </message>
</context>
<context>
    <name>FinderOutcome</name>
    <message>
        <source>With nothing to go on, start from</source>
        <translation>Tanpa petunjuk, mulailah dari</translation>
    </message>
    <message>
        <source>Your rules are nearest to</source>
        <translation>Aturan Anda paling dekat dengan</translation>
    </message>
    <message>
        <source>Your answers match</source>
        <translation>Jawaban Anda cocok dengan</translation>
    </message>
    <message>
        <source>Changed for you: %1</source>
        <translation>Diubah untuk Anda: %1</translation>
    </message>
</context>
<context>
    <name>FriendCode</name>
    <message>
        <source>Your friend code</source>
        <translation>Kode teman Anda</translation>
    </message>
    <message>
        <source>Whoever enters it becomes your friend, and sees when you are online.</source>
        <translation>Siapa pun yang memasukkannya menjadi teman Anda, dan tahu kapan Anda online.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Salin tautan</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>Ambil kode baru</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>Ganti kode Anda?</translation>
    </message>
    <message>
        <source>The old code stops working. Your friends stay.</source>
        <translation>Kode lama tidak berlaku lagi. Teman Anda tetap ada.</translation>
    </message>
</context>
<context>
    <name>FriendRequest</name>
    <message>
        <source>%1 wants to be your friend.</source>
        <translation>%1 ingin berteman dengan Anda.</translation>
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
        <translation>Ajak teman-teman</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Belum ada siapa pun</translation>
    </message>
    <message>
        <source>Nobody is blocked or muted</source>
        <translation>Tidak ada yang diblokir atau dibisukan</translation>
    </message>
    <message>
        <source>Send a friend your code, or enter theirs. You can also add the people you have played with.</source>
        <translation>Kirim kode Anda ke teman, atau masukkan kodenya. Anda juga bisa menambahkan orang yang pernah main bersama.</translation>
    </message>
    <message>
        <source>None of your Facebook friends plays here yet.</source>
        <translation>Belum ada teman Facebook Anda yang main di sini.</translation>
    </message>
    <message>
        <source>The people you play with on this server will be listed here.</source>
        <translation>Orang yang main bersama Anda di server ini akan tercantum di sini.</translation>
    </message>
    <message>
        <source>To mute, block or report somebody, tap their picture at a table.</source>
        <translation>Untuk membisukan, memblokir, atau melaporkan seseorang, ketuk gambarnya di meja.</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Undang teman</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Teman</translation>
    </message>
    <message>
        <source>Find Facebook friends</source>
        <translation>Cari teman Facebook</translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>Tambah teman</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Terbaru</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Diblokir</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Kode atau tautan</translation>
    </message>
    <message>
        <source>Your friend finds their code under Friends.</source>
        <translation>Teman Anda menemukan kodenya di Teman.</translation>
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
        <translation>Ambil kode pemulihan</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>Pakai di perangkat lain</translation>
    </message>
    <message>
        <source>Replace your recovery code</source>
        <translation>Ganti kode pemulihan</translation>
    </message>
    <message>
        <source>This is your name on this server, on all your devices.</source>
        <translation>Ini nama Anda di server ini, di semua perangkat Anda.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>Ganti kode Anda?</translation>
    </message>
    <message>
        <source>The recovery code that you have now stops working.</source>
        <translation>Kode pemulihan Anda yang sekarang tidak berlaku lagi.</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>Ambil kode baru</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Missing sure wins</source>
        <translation>Melewatkan kemenangan pasti</translation>
    </message>
    <message>
        <source>Letting rivals out</source>
        <translation>Membiarkan lawan habis</translation>
    </message>
    <message>
        <source>Answering too often</source>
        <translation>Terlalu sering menimpa</translation>
    </message>
    <message>
        <source>Passing too often</source>
        <translation>Terlalu sering lewat</translation>
    </message>
    <message>
        <source>Breaking up combinations</source>
        <translation>Memecah kombinasi</translation>
    </message>
    <message>
        <source>Clinging to combinations</source>
        <translation>Enggan memecah kombinasi</translation>
    </message>
    <message>
        <source>Spending high cards early</source>
        <translation>Kartu tinggi terlalu dini</translation>
    </message>
    <message>
        <source>Hoarding high cards</source>
        <translation>Menimbun kartu tinggi</translation>
    </message>
    <message>
        <source>Leading the wrong group</source>
        <translation>Salah membuka</translation>
    </message>
    <message>
        <source>Near the end, count what can still beat you.</source>
        <translation>Menjelang akhir, hitung apa yang masih bisa mengalahkan Anda.</translation>
    </message>
    <message>
        <source>Against one or two cards, play high, or play more cards than they hold.</source>
        <translation>Jika lawan sisa satu atau dua kartu, buang yang tinggi, atau lebih banyak dari kartunya.</translation>
    </message>
    <message>
        <source>Pass when an answer would spoil your plan.</source>
        <translation>Lewat saja jika menimpa akan merusak rencana Anda.</translation>
    </message>
    <message>
        <source>A card that fits now may never fit again.</source>
        <translation>Kartu yang pas sekarang belum tentu pas lagi nanti.</translation>
    </message>
    <message>
        <source>Before you play, count the plays that your hand will still need.</source>
        <translation>Sebelum membuang, hitung berapa kali jalan lagi yang dibutuhkan.</translation>
    </message>
    <message>
        <source>A combination is worth little if you never get the lead for it.</source>
        <translation>Kombinasi tak banyak gunanya jika Anda tak pernah jalan duluan.</translation>
    </message>
    <message>
        <source>Keep aces and 2s until you have a use for the lead.</source>
        <translation>Simpan As dan 2 sampai Anda perlu jalan duluan.</translation>
    </message>
    <message>
        <source>Take the lead while there is still time to use it.</source>
        <translation>Rebut giliran selagi masih sempat dipakai.</translation>
    </message>
    <message>
        <source>Lead what is hardest to play later, or a size that you can win back.</source>
        <translation>Buka dengan yang paling sulit dibuang nanti, atau jumlah yang bisa Anda rebut lagi.</translation>
    </message>
    <message>
        <source>Seen in {seen} of {deals} deals. It costs {points} points a deal.</source>
        <translation>Muncul di {seen} dari {deals} ronde. Ruginya {points} poin per ronde.</translation>
    </message>
    <message>
        <source>No fault of yours comes up often enough to be a habit.</source>
        <translation>Tak ada kesalahan Anda yang cukup sering untuk disebut kebiasaan.</translation>
    </message>
    <message>
        <source>The coach names your two costliest habits. Deals to go: {count}.</source>
        <translation>Pelatih menyebut dua kebiasaan Anda yang paling merugikan. Kurang {count} ronde lagi.</translation>
    </message>
</context>
<context>
    <name>HabitsPanel</name>
    <message>
        <source>Your habits</source>
        <translation>Kebiasaan Anda</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translation>Latih dengan teka-teki</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Play</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Play {play}</source>
        <translation>Buang {play}</translation>
    </message>
    <message>
        <source>You cannot beat it, so you pass</source>
        <translation>Anda tidak bisa melawan, jadi lewat</translation>
    </message>
    <message>
        <source>Hint: play these.</source>
        <translation>Saran: buang kartu ini.</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>Saran: lewat.</translation>
    </message>
    <message>
        <source>You have a play selected. Pass again if you mean it</source>
        <translation>Ada kartu yang dipilih. Tekan Lewat lagi jika yakin</translation>
    </message>
    <message>
        <source>The table had a fault, and has gone back to its last saved move</source>
        <translation>Meja mengalami gangguan, dan kembali ke langkah terakhir yang tersimpan</translation>
    </message>
    <message>
        <source>You have no play here: pass</source>
        <translation>Tidak ada yang bisa dibuang: lewat saja</translation>
    </message>
    <message>
        <source>My order</source>
        <translation>Urutanku</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>Lambang</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>Angka</translation>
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
        <translation>Kartu Anda</translation>
    </message>
    <message>
        <source>Left and right move between cards, Space selects, Enter plays and P passes.</source>
        <translation>Panah kiri dan kanan untuk pindah kartu, Spasi untuk memilih, Enter untuk membuang, dan P untuk lewat.</translation>
    </message>
</context>
<context>
    <name>HandTools</name>
    <message>
        <source>Change the sort. Now: %1</source>
        <translation>Ubah urutan. Sekarang: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Susun</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>Auto lewat</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Bicara</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <translation>Tutup kartu saya</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Basics</source>
        <translation>Dasar</translation>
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
        <translation>Skor</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. Everyone else is penalised for the cards they still hold.</source>
        <translation>Jadilah yang pertama menghabiskan kartu. Pemain lain didenda menurut sisa kartunya.</translation>
    </message>
    <message>
        <source>The leader plays any combination. In turn, each player beats it with as many cards, or passes. When everyone else has passed, the trick is over and whoever played last leads the next.</source>
        <translation>Yang jalan duluan bebas membuang kombinasi apa saja. Bergiliran, tiap pemain mengalahkannya dengan jumlah kartu yang sama, atau lewat. Jika semua yang lain lewat, putaran selesai dan yang terakhir membuang jalan duluan di putaran berikutnya.</translation>
    </message>
    <message>
        <source>The 3 is the lowest rank. The 2 is the highest, above the ace: that is the big two.</source>
        <translation>Angka terendah adalah 3. Yang tertinggi 2, di atas As: inilah kartu terkuat dalam Capsa Banting.</translation>
    </message>
    <message>
        <source>At every level, a bot sees only its own cards and what has been played. Bots never team up.</source>
        <translation>Di tingkat mana pun, bot hanya melihat kartunya sendiri dan kartu yang sudah keluar. Bot tidak pernah bersekongkol.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Ranks and suits</source>
        <translation>Angka dan lambang</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Pembagian kartu</translation>
    </message>
    <message>
        <source>The bots play fair</source>
        <translation>Bot bermain jujur</translation>
    </message>
    <message>
        <source>Any card is a single, and two of one rank are a pair. Between pairs of the same rank, the one with the highest suit wins.</source>
        <translation>Satu kartu disebut satuan, dan dua kartu berangka sama disebut pair. Jika angka dua pair sama, yang punya lambang tertinggi menang.</translation>
    </message>
    <message>
        <source>These are the five-card hands, from weakest to strongest.</source>
        <translation>Inilah paket lima kartu, dari yang terlemah sampai terkuat.</translation>
    </message>
    <message>
        <source>A full house is three of one rank and two of another. Only the three count.</source>
        <translation>Full house (polo) terdiri dari tris dan pair. Hanya trisnya yang dihitung.</translation>
    </message>
    <message>
        <source>Small plays</source>
        <translation>Kombinasi kecil</translation>
    </message>
    <message>
        <source>Five-card hands</source>
        <translation>Paket lima kartu</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Full house and four of a kind</source>
        <translation>Full house dan piting</translation>
    </message>
    <message>
        <source>These runs do not count: {runs}.</source>
        <translation>Deret ini tidak sah: {runs}.</translation>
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
        <translation>Anda boleh lewat walau bisa melawan, kecuali saat jalan duluan.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Lewat</translation>
    </message>
    <message>
        <source>The last card</source>
        <translation>Kartu terakhir</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Denda</translation>
    </message>
    <message>
        <source>Slide and stop</source>
        <translation>Geser lalu berhenti</translation>
    </message>
    <message>
        <source>Let go at speed to sort by rank, suit or combination.</source>
        <translation>Lepas selagi cepat untuk mengurutkan menurut angka, lambang, atau kombinasi.</translation>
    </message>
    <message>
        <source>Moves a card. Beside its fellows, it makes a group.</source>
        <translation>Memindahkan kartu. Di samping kartu yang cocok, ia membentuk kelompok.</translation>
    </message>
    <message>
        <source>Tap a group’s tab</source>
        <translation>Ketuk label kelompok</translation>
    </message>
    <message>
        <source>Selects the group. Swipe up from the tab to play it.</source>
        <translation>Memilih kelompok itu. Usap ke atas dari label untuk memainkannya.</translation>
    </message>
    <message>
        <source>A deal, scored</source>
        <translation>Contoh hitungan satu ronde</translation>
    </message>
    <message>
        <source>Play all your cards as soon as you can. The others play on for the places that are left, and an earlier place scores more.</source>
        <translation>Habiskan kartu Anda secepatnya. Yang lain lanjut memperebutkan peringkat tersisa, dan makin awal makin besar skornya.</translation>
    </message>
    <message>
        <source>Playing on for places</source>
        <translation>Bermain untuk peringkat</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Pertandingan</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Ketuk</translation>
    </message>
    <message>
        <source>Selects a card, or puts it back.</source>
        <translation>Memilih kartu, atau mengembalikannya.</translation>
    </message>
    <message>
        <source>Swipe up</source>
        <translation>Usap ke atas</translation>
    </message>
    <message>
        <source>Plays the selection, or the card under your finger.</source>
        <translation>Membuang kartu yang dipilih, atau yang sedang disentuh.</translation>
    </message>
    <message>
        <source>Selects every card that you cross.</source>
        <translation>Memilih semua kartu yang dilalui jari.</translation>
    </message>
    <message>
        <source>Flick sideways</source>
        <translation>Usap cepat ke samping</translation>
    </message>
    <message>
        <source>Hold and drag</source>
        <translation>Tahan dan seret</translation>
    </message>
    <message>
        <source>Tap a chip</source>
        <translation>Ketuk tombol kombinasi</translation>
    </message>
    <message>
        <source>Steps through your legal plays of that kind.</source>
        <translation>Menampilkan satu per satu kombinasi jenis itu yang boleh dibuang.</translation>
    </message>
    <message>
        <source>Move between your cards. With Shift, carry the card along.</source>
        <translation>Pindah antarkartu. Dengan Shift, kartunya ikut dibawa.</translation>
    </message>
    <message>
        <source>Space or ↑</source>
        <translation>Spasi atau ↑</translation>
    </message>
    <message>
        <source>Select the card, or put it back.</source>
        <translation>Pilih kartu, atau kembalikan.</translation>
    </message>
    <message>
        <source>Backspace or ↓</source>
        <translation>Backspace atau ↓</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>Batalkan pilihan.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the selection.</source>
        <translation>Buang kartu yang dipilih.</translation>
    </message>
    <message>
        <source>Step through the plays of that chip.</source>
        <translation>Telusuri pilihan di tombol kombinasi itu.</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>Lewat.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Minta saran.</translation>
    </message>
    <message>
        <source>Sort your hand.</source>
        <translation>Urutkan kartu.</translation>
    </message>
    <message>
        <source>Select the next group.</source>
        <translation>Pilih kelompok berikutnya.</translation>
    </message>
    <message>
        <source>Undo your last move.</source>
        <translation>Urungkan langkah terakhir Anda.</translation>
    </message>
    <message>
        <source>List this deal’s plays.</source>
        <translation>Tampilkan langkah ronde ini.</translation>
    </message>
    <message>
        <source>Show the cards seen.</source>
        <translation>Tampilkan kartu yang sudah keluar.</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>Tampilkan skor.</translation>
    </message>
    <message>
        <source>Show the other people at the table.</source>
        <translation>Tampilkan orang lain di meja.</translation>
    </message>
    <message>
        <source>Open the menu, or go back.</source>
        <translation>Buka menu, atau kembali.</translation>
    </message>
    <message>
        <source>Move to the next button.</source>
        <translation>Pindah ke tombol berikutnya.</translation>
    </message>
    <message>
        <source>Show this list.</source>
        <translation>Tampilkan daftar ini.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Layar penuh.</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>Sentuhan dan mouse</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Keyboard</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
    <message>
        <source>How to play</source>
        <translation>Cara main</translation>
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
        <translation>Belajar sambil main dengan panduan</translation>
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
        <translation>Semua aturan</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>Menang ronde</translation>
    </message>
    <message>
        <source>Points per deal</source>
        <translation>Poin per ronde</translation>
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
        <translation>Akurasi</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <translation>{file} tidak bisa dibuka.</translation>
    </message>
    <message>
        <source>Imported. The match is first in your history.</source>
        <translation>Berhasil diimpor. Pertandingannya ada di paling atas riwayat.</translation>
    </message>
    <message>
        <source>That match is already in your history.</source>
        <translation>Pertandingan itu sudah ada di riwayat Anda.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Part of a match</source>
        <translation>Sebagian pertandingan</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Diimpor</translation>
    </message>
    <message>
        <source>Hint used</source>
        <translation>Pakai saran</translation>
    </message>
    <message>
        <source>Undo used</source>
        <translation>Pakai urungkan</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Ronde {number}</translation>
    </message>
    <message>
        <source>Deal {number}, won</source>
        <translation>Ronde {number}, menang</translation>
    </message>
    <message>
        <source>Accuracy {percent}</source>
        <translation>Akurasi {percent}</translation>
    </message>
    <message>
        <source>That is too large to be a match, which takes {size} MB at most.</source>
        <translation>Terlalu besar untuk sebuah pertandingan, yang paling besar {size} MB.</translation>
    </message>
    <message>
        <source>There is no match in that text. One begins with “Big 2 match, format 1”.</source>
        <translation>Tidak ada pertandingan dalam teks itu. Awalnya harus “Big 2 match, format 1”.</translation>
    </message>
    <message>
        <source>That match needs a newer version of Big 2.</source>
        <translation>Pertandingan itu perlu Big 2 versi lebih baru.</translation>
    </message>
    <message>
        <source>The match is cut short after line {line}.</source>
        <translation>Pertandingan terpotong setelah baris {line}.</translation>
    </message>
    <message>
        <source>Line {line} cannot be read.</source>
        <translation>Baris {line} tidak terbaca.</translation>
    </message>
    <message>
        <source>The rules in line {line} cannot be read.</source>
        <translation>Aturan di baris {line} tidak terbaca.</translation>
    </message>
    <message>
        <source>The cards in line {line} cannot be read.</source>
        <translation>Kartu di baris {line} tidak terbaca.</translation>
    </message>
    <message>
        <source>The hand in line {line} could not have been dealt.</source>
        <translation>Kartu di baris {line} tidak mungkin hasil pembagian.</translation>
    </message>
    <message>
        <source>The move in line {line} is out of turn.</source>
        <translation>Langkah di baris {line} bukan pada gilirannya.</translation>
    </message>
    <message>
        <source>The move in line {line} breaks the rules.</source>
        <translation>Langkah di baris {line} melanggar aturan.</translation>
    </message>
    <message>
        <source>The scores in line {line} do not fit the moves.</source>
        <translation>Skor di baris {line} tidak cocok dengan langkahnya.</translation>
    </message>
    <message>
        <source>{cause}
Nothing was imported.</source>
        <translation>{cause}
Tidak ada yang diimpor.</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Impor</translation>
    </message>
    <message>
        <source>Review the latest deal</source>
        <translation>Ulas ronde terakhir</translation>
    </message>
    <message>
        <source>Show all matches</source>
        <translation>Tampilkan semua</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Main satu laga</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine. Charts appear after 10 deals.</source>
        <translation>Berdasarkan %1. Akurasi adalah persentase pilihan Anda yang terbaik atau cukup baik. Grafik muncul setelah 10 ronde.</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine.</source>
        <translation>Berdasarkan %1. Akurasi adalah persentase pilihan Anda yang terbaik atau cukup baik.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Hapus pertandingan ini?</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1 akan hilang selamanya.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation>Impor pertandingan</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Buka file</translation>
    </message>
    <message>
        <source>Open an exported match, or copy its text from a chat and paste it. You can review it, and it does not count in your results.</source>
        <translation>Buka pertandingan hasil ekspor, atau salin teksnya dari chat lalu tempel. Anda bisa mengulasnya, dan hasil Anda tidak terpengaruh.</translation>
    </message>
</context>
<context>
    <name>HoldSheet</name>
    <message>
        <source>Be right back</source>
        <translation>Pergi sebentar</translation>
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
        <translation>Lanjutkan</translation>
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
        <translation>Sisa</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Your last match</source>
        <translation>Pertandingan terakhir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Pertandingan baru</translation>
    </message>
    <message>
        <source>Choose rules and level</source>
        <translation>Pilih aturan dan level</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>Temukan aturan saya</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Mulai cepat</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara main</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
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
        <translation>Terbuka untuk umum</translation>
    </message>
    <message>
        <source>Otherwise, only people with the invite or the code can join.</source>
        <translation>Jika tidak, hanya yang punya undangan atau kode yang bisa bergabung.</translation>
    </message>
    <message>
        <source>The table’s name, if you like</source>
        <translation>Nama meja, jika mau</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Meja Anda</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Jumlah ronde</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Waktu giliran</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Mati</translation>
    </message>
    <message>
        <source>When time runs out, the player passes, or leads their lowest card.</source>
        <translation>Jika waktu habis, pemain lewat, atau membuang kartu terendahnya jika jalan duluan.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Your seat is waiting</source>
        <translation>Kursi Anda masih menunggu</translation>
    </message>
    <message>
        <source>A bot plays for you while you are away. If the match ends without you, you come last.</source>
        <translation>Bot menggantikan Anda selama Anda pergi. Jika pertandingan selesai tanpa Anda, Anda jadi yang terakhir.</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Main cepat</translation>
    </message>
    <message>
        <source>Your club</source>
        <translation>Klub Anda</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>Klub saya</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Teman</translation>
    </message>
    <message>
        <source>Friends on: %1</source>
        <translation>Teman aktif: %1</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Pertandingan Anda</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Table code</source>
        <translation>Kode meja</translation>
    </message>
    <message>
        <source>Bring your friends</source>
        <translation>Ajak teman-teman</translation>
    </message>
    <message>
        <source>Send them the invite, or let them scan it. It opens in any browser.</source>
        <translation>Kirim undangannya, atau biarkan mereka memindainya. Bisa dibuka di browser.</translation>
    </message>
    <message>
        <source>On this Wi-Fi or hotspot, point a phone’s camera here. Nobody needs the app.</source>
        <translation>Di Wi-Fi atau hotspot ini, arahkan kamera ponsel ke sini. Tidak perlu aplikasi.</translation>
    </message>
    <message>
        <source>Show the QR code larger</source>
        <translation>Perbesar kode QR</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>Di browser</translation>
    </message>
    <message>
        <source>In the app</source>
        <translation>Di aplikasi</translation>
    </message>
    <message>
        <source>On this device’s other networks:</source>
        <translation>Di jaringan lain perangkat ini:</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Salin undangan</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Undang teman</translation>
    </message>
</context>
<context>
    <name>Invited</name>
    <message>
        <source>%1 invites you to a table.</source>
        <translation>%1 mengundang Anda ke meja.</translation>
    </message>
    <message>
        <source>%1 asks for a rematch.</source>
        <translation>%1 mengajak main lagi.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>Point a phone here to join</source>
        <translation>Arahkan ponsel ke sini untuk bergabung</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Kode gabung</translation>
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
        <translation>Aturan ini untuk {seats} pemain. Keluarkan dulu seorang tamu.</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Bergabung</translation>
    </message>
    <message>
        <source>The system would not let Big 2 open a table ({reason}). Allow Big 2 to use the local network, then try again.</source>
        <translation>Sistem tidak mengizinkan Big 2 membuka meja ({reason}). Izinkan Big 2 memakai jaringan lokal, lalu coba lagi.</translation>
    </message>
    <message>
        <source>This device is on no network. Join a Wi-Fi or turn on a hotspot.</source>
        <translation>Perangkat ini tidak terhubung ke jaringan. Sambungkan ke Wi-Fi atau nyalakan hotspot.</translation>
    </message>
    <message>
        <source>This table cannot be listed nearby, so give people its code.</source>
        <translation>Meja ini tidak bisa muncul di daftar sekitar, jadi bagikan kodenya.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Sebuah meja</translation>
    </message>
    <message>
        <source>Another version of Big 2</source>
        <translation>Big 2 versi lain</translation>
    </message>
    <message>
        <source>Update needed</source>
        <translation>Perlu diperbarui</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>{taken} dari {seats} kursi</translation>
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
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>You have a seat here</source>
        <translation>Anda punya kursi di sini</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Gabung lagi</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>Menghubungi tuan rumah…</translation>
    </message>
    <message>
        <source>Looking for the host. You will be back in when they are.</source>
        <translation>Mencari tuan rumah. Anda masuk lagi begitu ia kembali.</translation>
    </message>
    <message>
        <source>Waiting for the host to start</source>
        <translation>Menunggu tuan rumah memulai</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Kursi kosong</translation>
    </message>
    <message>
        <source>{host}’s table</source>
        <translation>Meja {host}</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Tanpa batas waktu</translation>
    </message>
    <message>
        <source>{seconds} s a turn</source>
        <translation>{seconds} dtk per giliran</translation>
    </message>
    <message>
        <source>You, the host</source>
        <translation>Anda, tuan rumah</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Tuan rumah</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Tidak terhubung</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>Bot {level}</translation>
    </message>
    <message>
        <source>Has not decided</source>
        <translation>Belum memutuskan</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting… Your seat is kept.</source>
        <translation>Sambungan terputus. Menyambung ulang… Kursi Anda tetap aman.</translation>
    </message>
    <message>
        <source>This device has lost its network. Check your Wi-Fi. Your seat is kept.</source>
        <translation>Perangkat ini kehilangan jaringan. Periksa Wi-Fi Anda. Kursi Anda tetap aman.</translation>
    </message>
    <message>
        <source>The host has stepped away. Your seat is kept.</source>
        <translation>Tuan rumah pergi sebentar. Kursi Anda tetap aman.</translation>
    </message>
    <message>
        <source>The host removed you from the table while you were away.</source>
        <translation>Tuan rumah mengeluarkan Anda dari meja saat Anda tidak tersambung.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>Tuan rumah mengeluarkan Anda dari meja.</translation>
    </message>
    <message>
        <source>The host has locked that table. Ask them to unlock it.</source>
        <translation>Tuan rumah mengunci meja itu. Minta ia membukanya.</translation>
    </message>
    <message>
        <source>You no longer have a seat. While you were away, the table closed, the host removed you, or the wait for you ran out.</source>
        <translation>Anda tidak lagi punya kursi. Saat Anda tidak tersambung, meja ditutup, tuan rumah mengeluarkan Anda, atau waktu tunggu habis.</translation>
    </message>
    <message>
        <source>Somebody here has your name or picture, so at this table you are {name}.</source>
        <translation>Nama atau gambar Anda sudah dipakai di sini, jadi di meja ini Anda adalah {name}.</translation>
    </message>
    <message>
        <source>Type the code that is on the host’s screen.</source>
        <translation>Ketik kode yang ada di layar tuan rumah.</translation>
    </message>
    <message>
        <source>That is not a join code. Compare it with the host’s screen.</source>
        <translation>Itu bukan kode gabung. Cocokkan dengan layar tuan rumah.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Port harus berupa angka dari 1 sampai 65535.</translation>
    </message>
    <message>
        <source>That is not an address. One looks like 192.168.1.20:22822 or [fd00::2]:22822.</source>
        <translation>Itu bukan alamat. Contoh alamat: 192.168.1.20:22822 atau [fd00::2]:22822.</translation>
    </message>
    <message>
        <source>No table answered there. Check that you are on the host’s Wi-Fi or hotspot, that the table is still open, and that the host’s firewall allows Big 2.</source>
        <translation>Tidak ada meja yang menjawab. Pastikan Anda memakai Wi-Fi atau hotspot tuan rumah, mejanya masih buka, dan firewall tuan rumah mengizinkan Big 2.</translation>
    </message>
    <message>
        <source>The host sent something that Big 2 cannot understand, so you left the table.</source>
        <translation>Tuan rumah mengirim sesuatu yang tidak dipahami Big 2, jadi Anda keluar dari meja.</translation>
    </message>
    <message>
        <source>Update needed. The host has a newer Big 2: update yours to join.</source>
        <translation>Perlu diperbarui. Big 2 tuan rumah lebih baru: perbarui milik Anda untuk bergabung.</translation>
    </message>
    <message>
        <source>Update needed. The host has an older Big 2: ask them to update it.</source>
        <translation>Perlu diperbarui. Big 2 tuan rumah lebih lama: minta ia memperbaruinya.</translation>
    </message>
    <message>
        <source>Update needed. You and the host have different versions of Big 2.</source>
        <translation>Perlu diperbarui. Versi Big 2 Anda dan tuan rumah berbeda.</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>Meja itu penuh. Minta tuan rumah mengosongkan satu kursi.</translation>
    </message>
    <message>
        <source>That table is in the middle of a match. You can join before its next one.</source>
        <translation>Meja itu sedang bertanding. Anda bisa bergabung sebelum pertandingan berikutnya.</translation>
    </message>
    <message>
        <source>The host has let a bot play for you. Take your seat back under Play nearby.</source>
        <translation>Tuan rumah meminta bot bermain untuk Anda. Ambil kembali kursi Anda di Main bareng.</translation>
    </message>
    <message>
        <source>Another copy of your Big 2 has taken over your seat.</source>
        <translation>Big 2 Anda yang lain mengambil alih kursi Anda.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>Tuan rumah sudah menutup meja.</translation>
    </message>
    <message>
        <source>The host could not understand your Big 2. Update both, then join again.</source>
        <translation>Tuan rumah tidak memahami Big 2 Anda. Perbarui keduanya, lalu gabung lagi.</translation>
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
        <translation>Rekap terakhir</translation>
    </message>
</context>
<context>
    <name>LatestDeals</name>
    <message>
        <source>Your latest deals</source>
        <translation>Ronde terakhir Anda</translation>
    </message>
    <message>
        <source>Each deal’s score will appear here.</source>
        <translation>Skor tiap ronde akan tampil di sini.</translation>
    </message>
</context>
<context>
    <name>LengthChoice</name>
    <message>
        <source>Length</source>
        <translation>Jumlah ronde</translation>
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
        <translation>Satuan</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Pair</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>Lima kartu</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Lewat</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Giliran membuka</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>Gestur</translation>
    </message>
    <message>
        <source>Press Play.</source>
        <translation>Tekan Buang.</translation>
    </message>
    <message>
        <source>Tap {cards}.</source>
        <translation>Ketuk {cards}.</translation>
    </message>
    <message>
        <source>Not quite. {reason}.</source>
        <translation>Belum tepat. {reason}.</translation>
    </message>
    <message>
        <source>Somebody else went out first, and you score {points}.</source>
        <translation>Pemain lain habis lebih dulu, dan skor Anda {points}.</translation>
    </message>
    <message>
        <source>Well done! You went out first, so you lose nothing.</source>
        <translation>Hebat! Anda habis paling dulu, jadi tidak kehilangan poin.</translation>
    </message>
    <message>
        <source>Well done! You went out first, and score {points}.</source>
        <translation>Hebat! Anda habis paling dulu, dan skor Anda {points}.</translation>
    </message>
    <message>
        <source>The sooner a player goes out, the more their place is worth.</source>
        <translation>Makin cepat habis, makin besar poin peringkatnya.</translation>
    </message>
    <message>
        <source>Each card left is a penalty point, and a 2 counts as {count} cards.</source>
        <translation>Tiap sisa kartu didenda satu poin, dan kartu 2 dihitung {count} kartu.</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point, and a bad hand costs extra.</source>
        <translation>Tiap sisa kartu berdenda satu poin, dan sisa yang buruk berdenda lebih.</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point.</source>
        <translation>Tiap sisa kartu berdenda satu poin.</translation>
    </message>
    <message>
        <source>The highest total wins a match.</source>
        <translation>Total tertinggi memenangi pertandingan.</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. You open, so start low.</source>
        <translation>Habiskan kartu paling dulu. Anda membuka, jadi mulai dari yang rendah.</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You then sit out until the next trick.</source>
        <translation>Anda tidak bisa melawan, jadi tekan Lewat. Lalu tunggu sampai putaran berikutnya.</translation>
    </message>
    <message>
        <source>Five cards can go at once. Three of a rank and a pair make a full house.</source>
        <translation>Lima kartu bisa sekaligus. Tiga kartu senilai dan satu pair adalah full house.</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. The lowest card opens the deal.</source>
        <translation>Habiskan kartu paling dulu. Kartu terendah membuka ronde.</translation>
    </message>
    <message>
        <source>Beat it with a higher card. 3 is the lowest rank, and 2 is the highest.</source>
        <translation>Lawan dengan kartu lebih tinggi. 3 terendah, 2 tertinggi.</translation>
    </message>
    <message>
        <source>Nobody beat that, so you start again. Two cards of one rank are a pair.</source>
        <translation>Tak ada yang melawan, jadi Anda mulai lagi. Dua kartu senilai adalah pair.</translation>
    </message>
    <message>
        <source>Five cards can go at once.</source>
        <translation>Lima kartu bisa sekaligus.</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next. Win this one with your best.</source>
        <translation>Pemenang putaran membuka putaran berikutnya. Rebut dengan kartu terbaik Anda.</translation>
    </message>
    <message>
        <source>Everyone passed, so the lead is yours. You may play anything.</source>
        <translation>Semua lewat, jadi Anda membuka. Bebas membuang apa saja.</translation>
    </message>
    <message>
        <source>Keep shedding cards.</source>
        <translation>Terus buang kartu Anda.</translation>
    </message>
    <message>
        <source>One more play, and you are out.</source>
        <translation>Sekali buang lagi, kartu Anda habis.</translation>
    </message>
    <message>
        <source>You are out! The others play on for their places.</source>
        <translation>Kartu Anda habis! Yang lain lanjut berebut peringkat.</translation>
    </message>
    <message>
        <source>You may play that, but this step needs other cards.</source>
        <translation>Itu boleh, tetapi langkah ini memakai kartu lain.</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it, or a bomb: a rare, big hand.</source>
        <translation>Hanya pair lebih tinggi yang bisa melawan, atau bom: kombinasi besar yang langka.</translation>
    </message>
    <message>
        <source>One card on its own is a single.</source>
        <translation>Satu kartu saja disebut satuan.</translation>
    </message>
    <message>
        <source>Between cards of one rank, the suit decides: {suits}.</source>
        <translation>Jika nilainya sama, lambang menentukan: {suits}.</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it.</source>
        <translation>Hanya pair lebih tinggi yang bisa melawan.</translation>
    </message>
    <message>
        <source>The five-card plays are: {kinds}.</source>
        <translation>Kombinasi lima kartu: {kinds}.</translation>
    </message>
    <message>
        <source>If everyone else passes, the trick is yours.</source>
        <translation>Jika yang lain lewat, putaran ini milik Anda.</translation>
    </message>
    <message>
        <source>Slide slowly across two cards to select both. Key: 2 selects a pair.</source>
        <translation>Geser perlahan di dua kartu untuk memilih keduanya. Tombol: 2 memilih pair.</translation>
    </message>
    <message>
        <source>Swipe up to play your selection. Key: Enter.</source>
        <translation>Usap ke atas untuk membuang pilihan Anda. Tombol: Enter.</translation>
    </message>
    <message>
        <source>Each quick flick changes the sort. Flick until your cards lie in groups. Key: S.</source>
        <translation>Tiap usapan cepat mengganti urutan. Usap sampai kartu berkelompok. Tombol: S.</translation>
    </message>
    <message>
        <source>Tap a group’s tab to select the whole group. Key: G.</source>
        <translation>Ketuk label kelompok untuk memilih seluruhnya. Tombol: G.</translation>
    </message>
    <message>
        <source>Hold a card, then drag it, to arrange your hand. Keys: Shift and an arrow.</source>
        <translation>Tahan kartu lalu seret untuk menyusun. Tombol: Shift dan panah.</translation>
    </message>
    <message>
        <source>In turn, each player beats the last play or passes.</source>
        <translation>Bergiliran, tiap pemain mengalahkan buangan terakhir atau lewat.</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You may play again on your next turn.</source>
        <translation>Anda tidak bisa melawan, jadi tekan Lewat. Di giliran berikutnya Anda boleh ikut lagi.</translation>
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
        <translation>Langkah %1 dari %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lompati</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Lewati pelajaran</translation>
    </message>
</context>
<context>
    <name>LessonOverlay</name>
    <message>
        <source>You are ready to play</source>
        <translation>Anda siap bermain</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Main pertandingan</translation>
    </message>
    <message>
        <source>Against bots, Hint suggests a move and Undo takes one back. The rules, and this lesson, are under How to play.</source>
        <translation>Saat melawan bot, Saran mengusulkan langkah dan Urungkan membatalkannya. Aturan dan pelajaran ini ada di Cara main.</translation>
    </message>
</context>
<context>
    <name>LinesScreen</name>
    <message>
        <source>Both moves, played out</source>
        <translation>Dua langkah, sampai akhir</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah Anda</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Langkah lebih baik</translation>
    </message>
    <message>
        <source>In both, Hard plays on for everyone.</source>
        <translation>Di keduanya, bot Sulit meneruskan untuk semua.</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Mundur selangkah</translation>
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
        <translation>Maju selangkah</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Membagi kartu…</translation>
    </message>
    <message>
        <source>Try other cards</source>
        <translation>Coba kartu lain</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Tally</source>
        <translation>Rekap</translation>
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
        <translation>Bagikan kartu</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>Bot mengisi kursi kosong.</translation>
    </message>
    <message>
        <source>Somebody must sit down first.</source>
        <translation>Harus ada yang duduk dulu.</translation>
    </message>
    <message>
        <source>Tap a free seat to change its bot’s level.</source>
        <translation>Ketuk kursi kosong untuk mengubah tingkat botnya.</translation>
    </message>
</context>
<context>
    <name>LookPanel</name>
    <message>
        <source>Table and cards</source>
        <translation>Meja dan kartu</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Giok</translation>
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
        <translation>Pernis</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porselen</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Card back: %1</source>
        <translation>Punggung kartu: %1</translation>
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
        <translation>Simpan pertandingan sebagai file</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>Buka pertandingan</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>File teks (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua file (*)</translation>
    </message>
</context>
<context>
    <name>MatchList</name>
    <message>
        <source>Matches</source>
        <translation>Pertandingan</translation>
    </message>
    <message>
        <source>No such matches yet</source>
        <translation>Belum ada pertandingan seperti itu</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Belum ada hasil</translation>
    </message>
    <message>
        <source>Finish a deal, and your results appear here.</source>
        <translation>Selesaikan satu ronde, dan hasil Anda muncul di sini.</translation>
    </message>
    <message>
        <source>Open a match to review its deals or to send it to a friend.</source>
        <translation>Buka pertandingan untuk mengulas rondenya atau mengirimnya ke teman.</translation>
    </message>
    <message>
        <source>Newer matches</source>
        <translation>Lebih baru</translation>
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
        <translation>Simpan file</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Salin teksnya</translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation>Hapus pertandingan ini</translation>
    </message>
    <message>
        <source>Choose a deal to review it.</source>
        <translation>Pilih ronde untuk diulas.</translation>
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
        <translation>Belum diraih</translation>
    </message>
</context>
<context>
    <name>MedalNews</name>
    <message>
        <source>Achievements earned</source>
        <translation>Pencapaian diraih</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>Pencapaian diraih</translation>
    </message>
</context>
<context>
    <name>MedalSheet</name>
    <message>
        <source>Review that deal</source>
        <translation>Ulas ronde itu</translation>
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
        <translation>Pengurus</translation>
    </message>
    <message>
        <source>Plans events, begins seasons, and changes the rules and the members.</source>
        <translation>Membuat turnamen, memulai musim, serta mengubah aturan dan anggota.</translation>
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
        <translation>Klub juga mendapat undangan baru, agar yang lama tidak bisa dipakai untuk kembali.</translation>
    </message>
</context>
<context>
    <name>ModeTiles</name>
    <message>
        <source>Rivals</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Baru di sini?</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Belajar sambil main</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>Tersimpan</translation>
    </message>
    <message>
        <source>Unfinished: %1</source>
        <translation>Belum selesai: %1</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>Ronde harian</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Pelatih</translation>
    </message>
    <message>
        <source>Puzzles and reviews</source>
        <translation>Teka-teki dan ulasan</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>Main bareng</translation>
    </message>
    <message>
        <source>On the same Wi-Fi</source>
        <translation>Di Wi-Fi yang sama</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Main online</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>Teman di mana saja</translation>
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
        <translation>Piting!</translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation>Bom!</translation>
    </message>
    <message>
        <source>Last card!</source>
        <translation>Kartu terakhir!</translation>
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
        <translation>Batalkan pilihan</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
    </message>
</context>
<context>
    <name>MultipliersControl</name>
    <message>
        <source>From cards left</source>
        <translation>Sisa kartu mulai</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Dikali</translation>
    </message>
    <message>
        <source>Multiplier from %1 cards</source>
        <translation>Pengali mulai %1 kartu</translation>
    </message>
    <message>
        <source>Remove the multiplier from %1 cards</source>
        <translation>Hapus pengali mulai %1 kartu</translation>
    </message>
    <message>
        <source>Add a multiplier</source>
        <translation>Tambah pengali</translation>
    </message>
</context>
<context>
    <name>MuteSwitch</name>
    <message>
        <source>Mute</source>
        <translation>Bisukan</translation>
    </message>
    <message>
        <source>Hides what they say. They are not told.</source>
        <translation>Menyembunyikan ucapannya. Ia tidak diberi tahu.</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Rename these rules</source>
        <translation>Ganti nama aturan ini</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>Simpan aturan ini</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Timpa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>A name, such as Grandma’s rules</source>
        <translation>Nama, misalnya Aturan Nenek</translation>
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
        <translation>Macan</translation>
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
        <translation>Kelinci</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Kerbau</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>Tingkat campuran</translation>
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
        <translation>Taiwan modern</translation>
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
        <translation>Filipina, peringkat</translation>
    </message>
    <message>
        <source>Taiwan online</source>
        <translation>Taiwan online</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Peringkat pertama</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Peringkat kedua</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Peringkat ketiga</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Peringkat keempat</translation>
    </message>
    <message>
        <source>1 deal</source>
        <translation>1 ronde</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} ronde</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>Ronde {deal} dari {deals}</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Play nearby</source>
        <translation>Main bareng</translation>
    </message>
    <message>
        <source>Add your name</source>
        <translation>Isi nama Anda</translation>
    </message>
    <message>
        <source>Change your name and picture, now %1</source>
        <translation>Ubah nama dan gambar Anda, sekarang %1</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Main bergiliran</translation>
    </message>
    <message>
        <source>Join with a code</source>
        <translation>Gabung dengan kode</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Buka meja</translation>
    </message>
    <message>
        <source>Tap a table to join it.</source>
        <translation>Ketuk meja untuk bergabung.</translation>
    </message>
    <message>
        <source>Looking for tables on this network…</source>
        <translation>Mencari meja di jaringan ini…</translation>
    </message>
    <message>
        <source>This device is on no network</source>
        <translation>Perangkat ini tidak terhubung ke jaringan</translation>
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
        <translation>%1 tidak akan muncul lagi di sini. Jika Anda tuan rumahnya, pertandingannya tidak bisa dilanjutkan.</translation>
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
        <translation>Pertandingan baru</translation>
    </message>
    <message>
        <source>Tap a bot to give it a level of its own. Bots see only their own cards, and never team up.</source>
        <translation>Ketuk bot untuk memberinya tingkat sendiri. Bot hanya melihat kartunya sendiri dan tidak pernah bersekongkol.</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Bagikan kartu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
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
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Jumlah ronde</translation>
    </message>
    <message>
        <source>Your unfinished match is kept. You can go back to it from the home screen.</source>
        <translation>Pertandingan yang belum selesai tetap disimpan. Anda bisa melanjutkannya dari beranda.</translation>
    </message>
</context>
<context>
    <name>NextRival</name>
    <message>
        <source>Every rival beaten</source>
        <translation>Semua rival kalah</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Rival berikutnya</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Rival: %1</translation>
    </message>
</context>
<context>
    <name>NightTerms</name>
    <message>
        <source>Taking turns</source>
        <translation>Bergantian main</translation>
    </message>
    <message>
        <source>Table in the middle</source>
        <translation>Meja di tengah</translation>
    </message>
    <message>
        <source>This device takes no seat, and shows the pile and the scores to all.</source>
        <translation>Perangkat ini tidak ikut duduk, dan menampilkan tumpukan serta skor untuk semua.</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>Penonton</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>Mereka melihat meja, tetapi tidak kartu siapa pun.</translation>
    </message>
</context>
<context>
    <name>NoConnection</name>
    <message>
        <source>Not connected to %1</source>
        <translation>Tidak terhubung ke %1</translation>
    </message>
    <message>
        <source>Play with friends anywhere</source>
        <translation>Main bersama teman di mana saja</translation>
    </message>
    <message>
        <source>Big 2 has no public server. Online play runs on one that a friend, a club or you keep.</source>
        <translation>Big 2 tidak punya server umum. Main online memakai server milik teman, klub, atau Anda sendiri.</translation>
    </message>
    <message>
        <source>Have an invite? It takes you straight to the table.</source>
        <translation>Punya undangan? Tempel untuk langsung ke meja.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>Please note</source>
        <translation>Perhatian</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You can close this page and go back to the game.</source>
        <translation>Anda boleh menutup halaman ini dan kembali ke permainan.</translation>
    </message>
    <message>
        <source>Back to Big 2</source>
        <translation>Kembali ke Big 2</translation>
    </message>
    <message>
        <source>Others waiting: {count}</source>
        <translation>Pemain lain yang menunggu: {count}</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Main cepat</translation>
    </message>
    <message>
        <source>Waiting for the others to agree to a rematch</source>
        <translation>Menunggu yang lain setuju tanding ulang</translation>
    </message>
    <message>
        <source>Nobody else is waiting yet</source>
        <translation>Belum ada pemain lain yang menunggu</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>{taken} dari {seats} kursi</translation>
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
        <translation>Server ini lebih lama dari Big 2 Anda dan belum punya aturan ini. Pilih aturan lain, atau minta servernya diperbarui.</translation>
    </message>
    <message>
        <source>This server could not prove that it is the one at {address}, so your sign-in there was not sent. To keep your account, use that address, or ask whoever runs the server to set --public-url.</source>
        <translation>Server ini tidak dapat membuktikan bahwa ia sama dengan server di {address}, jadi data masuk Anda di sana tidak dikirim. Agar akun Anda tetap ada, gunakan alamat itu, atau minta pengelola server mengatur --public-url.</translation>
    </message>
    <message>
        <source>Whoever runs this server has banned your account.</source>
        <translation>Pengelola server ini telah memblokir akun Anda.</translation>
    </message>
    <message>
        <source>The reason given: {reason}</source>
        <translation>Alasannya: {reason}</translation>
    </message>
    <message>
        <source>You are invited to a Big 2 server</source>
        <translation>Anda diundang ke sebuah server Big 2</translation>
    </message>
    <message>
        <source>In the app, paste this page’s address under Play online. To play in this browser instead, now open the invite to a table.</source>
        <translation>Di aplikasi, tempel alamat halaman ini di Main online. Untuk bermain di peramban ini, sekarang buka undangan ke sebuah meja.</translation>
    </message>
    <message>
        <source>That is not an invite</source>
        <translation>Itu bukan undangan</translation>
    </message>
    <message>
        <source>Ask for it again.</source>
        <translation>Mintalah lagi.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Ketik nama dulu.</translation>
    </message>
    <message>
        <source>A code alone does not say which server. Paste the whole invite.</source>
        <translation>Kode saja tidak menunjukkan servernya. Tempel seluruh undangan.</translation>
    </message>
    <message>
        <source>Your session has ended. Sign in again to play.</source>
        <translation>Sesi Anda sudah berakhir. Masuk lagi untuk main.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Anda sudah keluar dari akun.</translation>
    </message>
    <message>
        <source>Your account is deleted.</source>
        <translation>Akun Anda sudah dihapus.</translation>
    </message>
    <message>
        <source>This device already has an account there. Sign out, then use the code.</source>
        <translation>Perangkat ini sudah punya akun di sana. Keluar akun dulu, lalu pakai kodenya.</translation>
    </message>
    <message>
        <source>Paste an invite, or type a server’s address.</source>
        <translation>Tempel undangan, atau ketik alamat server.</translation>
    </message>
    <message>
        <source>No invite, table code or server address could be made out. Try it without the words around it.</source>
        <translation>Undangan, kode meja, atau alamat server tidak terbaca. Coba tanpa kata-kata di sekitarnya.</translation>
    </message>
    <message>
        <source>That names more than one server or table. Paste only the one you want.</source>
        <translation>Teks itu menyebut lebih dari satu server atau meja. Tempel hanya yang Anda inginkan.</translation>
    </message>
    <message>
        <source>That address is not encrypted. On the internet it must begin with https://.</source>
        <translation>Alamat itu tidak terenkripsi. Di internet, alamat harus diawali https://.</translation>
    </message>
    <message>
        <source>This server needs a newer Big 2. Update yours to play here.</source>
        <translation>Server ini perlu Big 2 yang lebih baru. Perbarui milik Anda untuk main di sini.</translation>
    </message>
    <message>
        <source>This server is older than your Big 2. Ask for it to be updated.</source>
        <translation>Server ini lebih lama daripada Big 2 Anda. Mintalah agar diperbarui.</translation>
    </message>
    <message>
        <source>The server is full just now. Try again in a few minutes.</source>
        <translation>Server sedang penuh. Coba beberapa menit lagi.</translation>
    </message>
    <message>
        <source>What answered there is not a Big 2 server. Check the address.</source>
        <translation>Yang menjawab di sana bukan server Big 2. Periksa alamatnya.</translation>
    </message>
    <message>
        <source>The server’s certificate cannot be trusted, so nothing was sent to it. Check the address and this device’s date, or tell whoever runs the server.</source>
        <translation>Sertifikat server tidak bisa dipercaya, jadi tidak ada yang dikirim ke sana. Periksa alamat dan tanggal di perangkat ini, atau beri tahu pengelola server.</translation>
    </message>
    <message>
        <source>Too many guests have signed up from your network. Try again in an hour.</source>
        <translation>Terlalu banyak tamu mendaftar dari jaringan Anda. Coba satu jam lagi.</translation>
    </message>
    <message>
        <source>No web browser could be opened. Install one, or play as a guest.</source>
        <translation>Tidak ada browser yang bisa dibuka. Pasang browser, atau main sebagai tamu.</translation>
    </message>
    <message>
        <source>That code does not work. It is mistyped, used, replaced or out of date.</source>
        <translation>Kode itu tidak berlaku. Mungkin salah ketik, sudah dipakai, diganti, atau kedaluwarsa.</translation>
    </message>
    <message>
        <source>That was too many codes. Try again in an hour.</source>
        <translation>Terlalu banyak kode. Coba lagi dalam satu jam.</translation>
    </message>
    <message>
        <source>The sign-in took too long. Try again.</source>
        <translation>Proses masuk terlalu lama. Coba lagi.</translation>
    </message>
    <message>
        <source>The sign-in came back from another server, so Big 2 did not use it.</source>
        <translation>Jawaban proses masuk datang dari server lain, jadi Big 2 tidak memakainya.</translation>
    </message>
    <message>
        <source>Your account is now in use on another device.</source>
        <translation>Akun Anda sekarang dipakai di perangkat lain.</translation>
    </message>
    <message>
        <source>The server does not answer. Check your connection and the address.</source>
        <translation>Server tidak menjawab. Periksa koneksi dan alamatnya.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled. Nothing has changed.</source>
        <translation>Proses masuk dibatalkan. Tidak ada yang berubah.</translation>
    </message>
    <message>
        <source>Facebook is not answering. Try again later, or play as a guest.</source>
        <translation>Facebook tidak menjawab. Coba lagi nanti, atau main sebagai tamu.</translation>
    </message>
    <message>
        <source>Facebook sign-in is not set up correctly on this server. Tell whoever runs it, or play as a guest.</source>
        <translation>Masuk dengan Facebook belum diatur dengan benar di server ini. Beri tahu pengelolanya, atau main sebagai tamu.</translation>
    </message>
    <message>
        <source>A new account here needs an invitation that has not run out. Ask whoever runs the server for one.</source>
        <translation>Akun baru di sini memerlukan undangan yang masih berlaku. Mintalah kepada pengelola server.</translation>
    </message>
    <message>
        <source>There have been too many sign-ins just now. Wait a while and try again.</source>
        <translation>Sedang terlalu banyak percobaan masuk. Tunggu sebentar lalu coba lagi.</translation>
    </message>
    <message>
        <source>Big 2 needs your name from Facebook. Try again, and allow it.</source>
        <translation>Big 2 perlu nama Anda dari Facebook. Coba lagi, dan izinkan.</translation>
    </message>
    <message>
        <source>The sign-in did not go through. Try again.</source>
        <translation>Gagal masuk. Coba lagi.</translation>
    </message>
    <message>
        <source>Facebook wants you to log in afresh. Try again.</source>
        <translation>Facebook meminta Anda masuk ulang. Coba lagi.</translation>
    </message>
    <message>
        <source>Your Facebook account needs attention. Visit facebook.com, then try again.</source>
        <translation>Akun Facebook Anda perlu diperiksa. Buka facebook.com, lalu coba lagi.</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <translation>Meja itu sudah tutup.</translation>
    </message>
    <message>
        <source>No table has that code. It may have closed: ask for a new invite.</source>
        <translation>Tidak ada meja dengan kode itu. Mungkin sudah tutup: minta undangan baru.</translation>
    </message>
    <message>
        <source>That table needs a newer Big 2. Update yours to join it.</source>
        <translation>Meja itu perlu Big 2 yang lebih baru. Perbarui untuk bergabung.</translation>
    </message>
    <message>
        <source>Somebody you have blocked is at that table.</source>
        <translation>Ada orang yang Anda blokir di meja itu.</translation>
    </message>
    <message>
        <source>That table is full.</source>
        <translation>Meja itu penuh.</translation>
    </message>
    <message>
        <source>That table is in the middle of a match.</source>
        <translation>Meja itu sedang bertanding.</translation>
    </message>
    <message>
        <source>You already have a seat at a table. Leave it first.</source>
        <translation>Anda sudah punya kursi di sebuah meja. Keluar dulu dari sana.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute.</source>
        <translation>Terlalu banyak percobaan. Tunggu semenit.</translation>
    </message>
    <message>
        <source>Only friends can be invited from here.</source>
        <translation>Hanya teman yang bisa diundang dari sini.</translation>
    </message>
    <message>
        <source>From this server: {notice}</source>
        <translation>Dari server ini: {notice}</translation>
    </message>
    <message>
        <source>This server is too old to have clubs. Ask for it to be updated.</source>
        <translation>Server ini terlalu lama untuk punya klub. Mintalah agar diperbarui.</translation>
    </message>
    <message>
        <source>Only this device can reach the server, so the invite will not work for anybody else. Start the server with --host 0.0.0.0, on a network that your friends share.</source>
        <translation>Hanya perangkat ini yang dapat menjangkau server, jadi undangan tidak berlaku untuk orang lain. Jalankan server dengan --host 0.0.0.0, di jaringan yang sama dengan teman Anda.</translation>
    </message>
    <message>
        <source>This server does not offer Facebook sign-in.</source>
        <translation>Server ini tidak melayani masuk dengan Facebook.</translation>
    </message>
    <message>
        <source>To sign in with Facebook, reach this server at {address}.</source>
        <translation>Untuk masuk dengan Facebook, hubungi server ini di {address}.</translation>
    </message>
    <message>
        <source>Your sign-in is kept in this device’s keyring.</source>
        <translation>Info masuk Anda disimpan di penyimpanan sandi perangkat ini.</translation>
    </message>
    <message>
        <source>This device has no keyring, so your sign-in is kept in a file private to you.</source>
        <translation>Perangkat ini tidak punya penyimpanan sandi, jadi info masuk disimpan di file pribadi Anda.</translation>
    </message>
    <message>
        <source>No rated matches yet</source>
        <translation>Belum ada pertandingan dengan rating</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Rating {rating}</translation>
    </message>
    <message>
        <source>Won {wins} of {matches}</source>
        <translation>Menang {wins} dari {matches}</translation>
    </message>
    <message>
        <source>At a table</source>
        <translation>Di meja</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Keluar lebih awal</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Peringkat pertama</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Peringkat kedua</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Peringkat ketiga</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Peringkat keempat</translation>
    </message>
    <message>
        <source>This match is rated.</source>
        <translation>Pertandingan ini dihitung untuk rating.</translation>
    </message>
    <message>
        <source>A match is rated only when people fill every seat.</source>
        <translation>Rating hanya dihitung jika semua kursi diisi orang.</translation>
    </message>
    <message>
        <source>A match with hints, changing seats or no clock is not rated.</source>
        <translation>Pertandingan dengan saran, pergantian kursi, atau tanpa batas waktu tidak dihitung untuk rating.</translation>
    </message>
    <message>
        <source>Your rating is now {rating} ({change}).</source>
        <translation>Rating Anda sekarang {rating} ({change}).</translation>
    </message>
    <message>
        <source>The server has not yet shown how it shuffled.</source>
        <translation>Server belum menunjukkan cara kartu dikocok.</translation>
    </message>
    <message>
        <source>Shuffle verified: this deal was not rigged.</source>
        <translation>Kocokan terverifikasi: ronde ini tidak dicurangi.</translation>
    </message>
    <message>
        <source>Shuffle not verified: this device had no part in the shuffle.</source>
        <translation>Kocokan tidak terverifikasi: perangkat ini tidak ikut serta dalam pengocokan.</translation>
    </message>
    <message>
        <source>A deal failed its check. This server may be cheating.</source>
        <translation>Ada ronde yang tidak lolos pemeriksaan. Server ini mungkin curang.</translation>
    </message>
    <message>
        <source>The cards were not the shuffle that this server had promised. It is faulty or it is cheating. Do not trust its deals, and tell whoever runs it.</source>
        <translation>Kartunya tidak sesuai dengan kocokan yang dijanjikan server ini. Server ini rusak atau curang. Jangan percayai pembagian kartunya, dan beri tahu pengelolanya.</translation>
    </message>
    <message>
        <source>A Big 2 server</source>
        <translation>Server Big 2</translation>
    </message>
    <message>
        <source>You are invited to {club}</source>
        <translation>Anda diundang ke {club}</translation>
    </message>
    <message>
        <source>A friend plays Big 2 here</source>
        <translation>Teman Anda bermain Big 2 di sini</translation>
    </message>
    <message>
        <source>Show it to nobody else.</source>
        <translation>Jangan tunjukkan kepada siapa pun.</translation>
    </message>
    <message>
        <source>Your Big 2 account</source>
        <translation>Akun Big 2 Anda</translation>
    </message>
    <message>
        <source>Open Big 2, choose Play online, and paste this page’s address.</source>
        <translation>Buka Big 2, pilih Main online, lalu tempel alamat halaman ini.</translation>
    </message>
</context>
<context>
    <name>OnlineAccountScreen</name>
    <message>
        <source>Your account</source>
        <translation>Akun Anda</translation>
    </message>
    <message>
        <source>You are a guest</source>
        <translation>Anda seorang tamu</translation>
    </message>
    <message>
        <source>Link Facebook to keep your history and rating on any device, and to find your friends.</source>
        <translation>Tautkan Facebook agar riwayat dan rating Anda terbawa ke perangkat mana pun, dan untuk menemukan teman.</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>Lanjutkan dengan Facebook</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Keluar akun</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>Server: %1</translation>
    </message>
    <message>
        <source>Your recovery code brings this account back if you lose this device.</source>
        <translation>Kode pemulihan mengembalikan akun ini jika perangkat ini hilang.</translation>
    </message>
    <message>
        <source>Without a recovery code, losing this device loses the account.</source>
        <translation>Tanpa kode pemulihan, akun ikut hilang jika perangkat ini hilang.</translation>
    </message>
    <message>
        <source>You stay signed in</source>
        <translation>Anda tetap masuk</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>Hapus akun</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Sign out?</source>
        <translation>Keluar dari akun?</translation>
    </message>
    <message>
        <source>You will need your recovery code to sign back in.</source>
        <translation>Anda perlu kode pemulihan untuk masuk lagi.</translation>
    </message>
    <message>
        <source>You have no recovery code. Unless another device is signed in, your rating, friends and matches on this server will be lost.</source>
        <translation>Anda tidak punya kode pemulihan. Jika tidak ada perangkat lain yang masuk, rating, teman, dan pertandingan Anda di server ini akan hilang.</translation>
    </message>
    <message>
        <source>A guest cannot sign back in. Your rating and your matches on this server will be lost.</source>
        <translation>Tamu tidak bisa masuk lagi. Rating dan pertandingan Anda di server ini akan hilang.</translation>
    </message>
    <message>
        <source>You give up any seat that you have. Your rating and your matches are kept.</source>
        <translation>Kursi Anda, jika ada, akan dilepas. Rating dan pertandingan Anda tetap disimpan.</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>Hapus akun Anda?</translation>
    </message>
    <message>
        <source>Your name, picture, friends, rating and matches are erased from this server for good.</source>
        <translation>Nama, gambar, teman, rating, dan pertandingan Anda dihapus selamanya dari server ini.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>OnlineListScreen</name>
    <message>
        <source>First place is up for grabs</source>
        <translation>Peringkat pertama masih kosong</translation>
    </message>
    <message>
        <source>Your first match awaits</source>
        <translation>Pertandingan pertama menanti</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>Ajak main lagi</translation>
    </message>
    <message>
        <source>Nobody has finished a rated match yet. A match is rated when people fill every seat.</source>
        <translation>Belum ada yang menyelesaikan pertandingan dengan rating. Rating dihitung jika semua kursi diisi orang.</translation>
    </message>
    <message>
        <source>The matches that you finish on this server will be listed here.</source>
        <translation>Pertandingan yang Anda selesaikan di server ini akan muncul di sini.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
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
        <translation>Main online</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>Klub saya</translation>
    </message>
    <message>
        <source>Your account, %1</source>
        <translation>Akun Anda, %1</translation>
    </message>
    <message>
        <source>Outside the club</source>
        <translation>Di luar klub</translation>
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
        <translation>Lanjutkan dengan Facebook</translation>
    </message>
    <message>
        <source>Paste an invite</source>
        <translation>Tempel undangan</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Continue as a guest</source>
        <translation>Lanjutkan sebagai tamu</translation>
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
        <translation>Ke turnamen</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Gabung ke meja</translation>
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
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>Lepaskan kursi Anda?</translation>
    </message>
    <message>
        <source>If a match is on, a bot plays it out and you come last.</source>
        <translation>Jika pertandingan sedang berjalan, bot meneruskannya dan Anda jadi yang terakhir.</translation>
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
        <translation>Pakai undangan</translation>
    </message>
    <message>
        <source>No table is open to everyone just now. Open one with any house rules, and invite your friends.</source>
        <translation>Belum ada meja yang terbuka untuk umum. Buka meja dengan aturan sesuka Anda, lalu undang teman.</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>%1. Cards: %2. Score: %3.</source>
        <translation>%1. Kartu: %2. Skor: %3.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Sudah lewat</translation>
    </message>
    <message>
        <source>Has hints</source>
        <translation>Dapat saran</translation>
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
        <translation>Reset</translation>
    </message>
    <message>
        <source>Reset to %1: %2</source>
        <translation>Reset ke %1: %2</translation>
    </message>
</context>
<context>
    <name>OrderControl</name>
    <message>
        <source>Highest at the top. Drag one by its handle, or use the arrows.</source>
        <translation>Yang tertinggi di atas. Seret pegangannya, atau pakai tombol panah.</translation>
    </message>
    <message>
        <source>These runs do not count. Tap one to add it.</source>
        <translation>Deret ini tidak sah. Ketuk untuk menambahkannya.</translation>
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
        <translation>Naikkan %1</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>Turunkan %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Hapus %1</translation>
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
        <translation>Server teman atau klub</translation>
    </message>
    <message>
        <source>Run your own</source>
        <translation>Server sendiri</translation>
    </message>
    <message>
        <source>Three steps, on any computer</source>
        <translation>Tiga langkah, satu komputer</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>Main bareng</translation>
    </message>
    <message>
        <source>Same Wi-Fi, no server</source>
        <translation>Satu Wi-Fi, tanpa server</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>Main dengan bot</translation>
    </message>
    <message>
        <source>They are always ready</source>
        <translation>Mereka selalu siap</translation>
    </message>
</context>
<context>
    <name>OwnSeat</name>
    <message>
        <source>Your score: %1</source>
        <translation>Skor Anda: %1</translation>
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
        <translation>Jalankan server sendiri</translation>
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
        <translation>Ambil kode sumber game ini</translation>
    </message>
    <message>
        <source>Put it on a computer with Python 3.11 or newer.</source>
        <translation>Simpan di komputer dengan Python 3.11 atau lebih baru.</translation>
    </message>
    <message>
        <source>Run these in its folder</source>
        <translation>Jalankan ini di foldernya</translation>
    </message>
    <message>
        <source>Enter that computer’s address</source>
        <translation>Masukkan alamat komputer itu</translation>
    </message>
    <message>
        <source>For friends on the internet, see %1 in the game’s source.</source>
        <translation>Untuk teman di internet, lihat %1 di kode sumber game ini.</translation>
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
        <translation>Main bergiliran perlu sedikitnya dua orang.</translation>
    </message>
    <message>
        <source>Two players have the same name. Change one.</source>
        <translation>Dua pemain bernama sama. Ubah salah satunya.</translation>
    </message>
</context>
<context>
    <name>PassAndPlayScreen</name>
    <message>
        <source>Pass and play</source>
        <translation>Main bergiliran</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Bagikan kartu</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1 akan hilang selamanya.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang main?</translation>
    </message>
    <message>
        <source>Take turns on this device. A cover hides each hand until its owner asks for it.</source>
        <translation>Bergiliran di perangkat ini. Kartu tiap pemain tertutup sampai pemiliknya membukanya.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Hapus pertandingan ini?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>PastMove</name>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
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
        <translation>Pakai undangan</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Menyambung…</translation>
    </message>
    <message>
        <source>Invite, code or address</source>
        <translation>Undangan, kode, atau alamat</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>An invite names a server and a table. On the same server, the table’s code is enough.</source>
        <translation>Undangan memuat server dan meja. Di server yang sama, kode meja saja sudah cukup.</translation>
    </message>
    <message>
        <source>The server’s name or IP address, with its port if it has its own. An invite works too.</source>
        <translation>Nama atau alamat IP server, dengan portnya jika berbeda. Undangan juga bisa.</translation>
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
        <translation>Kembali main</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Kecepatan main</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara main</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Restart deal</source>
        <translation>Ulangi ronde</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>Pergi sebentar</translation>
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
        <translation>Kembali ke ulasan</translation>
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
        <translation>Pergi sebentar</translation>
    </message>
    <message>
        <source>Pause for all</source>
        <translation>Jeda semua</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Rekap</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tutup meja</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Menonton saja</translation>
    </message>
    <message>
        <source>Stay out of the queue for a seat.</source>
        <translation>Tidak ikut antre kursi.</translation>
    </message>
    <message>
        <source>The queue for a seat is full.</source>
        <translation>Antrean kursi sudah penuh.</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>Penonton</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>Mereka melihat meja, tetapi tidak kartu siapa pun.</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>Kunci meja</translation>
    </message>
    <message>
        <source>Nobody new can join or watch.</source>
        <translation>Orang baru tidak bisa bergabung atau menonton.</translation>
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
        <translation>Izinkan saran</translation>
    </message>
    <message>
        <source>For a child or a beginner. Everyone can see who has them.</source>
        <translation>Untuk anak atau pemula. Semua bisa melihat siapa yang mendapatnya.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Ganti bot</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>Kosongkan kursi ini</translation>
    </message>
    <message>
        <source>Remove for the evening</source>
        <translation>Keluarkan untuk malam ini</translation>
    </message>
    <message>
        <source>%1 cannot come back to this table. Their points stay in the tally.</source>
        <translation>%1 tidak bisa kembali ke meja ini. Poinnya tetap ada di rekap.</translation>
    </message>
    <message>
        <source>%1 leaves the table, and can join again.</source>
        <translation>%1 keluar dari meja, dan bisa bergabung lagi.</translation>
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
        <translation>Halo!</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Mantap!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Waduh!</translation>
    </message>
    <message>
        <source>Let me think</source>
        <translation>Pikir dulu, ya</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Ayo, jalan!</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>Makasih</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Seru mainnya</translation>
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
        <translation>Bicara</translation>
    </message>
    <message>
        <source>Mute other players</source>
        <translation>Bisukan pemain lain</translation>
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
        <translation>Rencana di giliran pertama</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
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
        <translation>Kecepatan main</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>Auto lewat</translation>
    </message>
    <message>
        <source>Passes for you when you have no legal play.</source>
        <translation>Otomatis lewat jika tidak ada yang bisa Anda buang.</translation>
    </message>
    <message>
        <source>Quick tricks</source>
        <translation>Putaran cepat</translation>
    </message>
    <message>
        <source>Moves on at once when no card still out can beat a play.</source>
        <translation>Langsung lanjut saat tak ada kartu tersisa yang bisa mengalahkan kartu di meja.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Kartu keluar</translation>
    </message>
    <message>
        <source>Keeps a chart of the played cards on the table.</source>
        <translation>Menampilkan tabel kartu yang sudah keluar di meja.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Obrolan meja</translation>
    </message>
    <message>
        <source>Shows what rivals and other players say.</source>
        <translation>Menampilkan ucapan rival dan pemain lain.</translation>
    </message>
</context>
<context>
    <name>PlaysSheet</name>
    <message>
        <source>This deal’s plays</source>
        <translation>Langkah ronde ini</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>Belum ada kartu yang dibuang.</translation>
    </message>
    <message>
        <source>Trick %1</source>
        <translation>Putaran %1</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Caught {name} on {count} cards</source>
        <translation>Habis saat {name} masih {count} kartu</translation>
    </message>
    <message>
        <source>Out with {name} down to one card</source>
        <translation>Habis saat {name} tinggal satu kartu</translation>
    </message>
    <message>
        <source>Caught you on {count} cards</source>
        <translation>Habis saat Anda masih {count} kartu</translation>
    </message>
    <message>
        <source>Out with you down to one card</source>
        <translation>Habis saat Anda tinggal satu kartu</translation>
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
        <translation>Piting</translation>
    </message>
    <message>
        <source>Ran out {count} cards unanswered</source>
        <translation>{count} kartu beruntun tanpa balasan</translation>
    </message>
    <message>
        <source>Won the deal, scoring {points}</source>
        <translation>Menang ronde dengan skor {points}</translation>
    </message>
    <message>
        <source>{name}, deal {deal}</source>
        <translation>{name}, ronde {deal}</translation>
    </message>
    <message>
        <source>The leaders finished level.</source>
        <translation>Para pemimpin berakhir imbang.</translation>
    </message>
    <message>
        <source>One deal decided it.</source>
        <translation>Satu ronde menentukannya.</translation>
    </message>
    <message>
        <source>You led from the start.</source>
        <translation>Anda memimpin sejak awal.</translation>
    </message>
    <message>
        <source>{name} led from the start.</source>
        <translation>{name} memimpin sejak awal.</translation>
    </message>
    <message>
        <source>You took the lead for good in deal {deal}.</source>
        <translation>Anda terus memimpin sejak ronde {deal}.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in deal {deal}.</source>
        <translation>{name} terus memimpin sejak ronde {deal}.</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Match over</source>
        <translation>Pertandingan selesai</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Rekap</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Jalannya laga</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Best moments</source>
        <translation>Momen terbaik</translation>
    </message>
    <message>
        <source>Opens the review of this deal</source>
        <translation>Membuka ulasan ronde ini</translation>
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
        <translation>Lewat</translation>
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
        <translation>Ada file simpanan yang rusak, jadi Big 2 berjalan tanpa bagian yang tidak terbaca. File itu disimpan sebagai {file} di {folder}.</translation>
    </message>
    <message>
        <source>A saved match is damaged and cannot be continued. It was kept in {file}, and your other matches are safe.</source>
        <translation>Ada pertandingan tersimpan yang rusak dan tidak bisa dilanjutkan. Pertandingan itu disimpan di {file}, dan yang lain aman.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Big 2, so it was left untouched. Update the game to use it. Until then you can play, but nothing is saved to that file.</source>
        <translation>{file} disimpan oleh Big 2 yang lebih baru, jadi tidak diutak-atik. Perbarui game untuk memakainya. Sementara itu Anda bisa main, tetapi tidak ada yang disimpan ke file itu.</translation>
    </message>
    <message>
        <source>{file} in {folder} could not be converted for this version of Big 2, so it was left untouched. You can play, but nothing is saved to that file.</source>
        <translation>{file} di {folder} tidak bisa dikonversi untuk Big 2 versi ini, jadi dibiarkan apa adanya. Anda tetap bisa main, tetapi tidak ada yang disimpan ke file itu.</translation>
    </message>
    <message>
        <source>The disk is full, so your progress is not being saved. You can play on. Free some space in {folder} to save again.</source>
        <translation>Penyimpanan penuh, jadi kemajuan Anda tidak disimpan. Anda tetap bisa main. Kosongkan ruang di {folder} agar bisa menyimpan lagi.</translation>
    </message>
    <message>
        <source>{folder} is read-only, so your progress is not being saved. You can play on.</source>
        <translation>{folder} hanya bisa dibaca, jadi kemajuan Anda tidak disimpan. Anda tetap bisa main.</translation>
    </message>
    <message>
        <source>Big 2 cannot write {file} in {folder}, so your progress is not being saved. You can play on.</source>
        <translation>Big 2 tidak bisa menulis {file} di {folder}, jadi kemajuan Anda tidak disimpan. Anda tetap bisa main.</translation>
    </message>
    <message>
        <source>Big 2 is already open in another window, which keeps your saved matches. You can play here too, but this window saves nothing.</source>
        <translation>Big 2 sudah terbuka di jendela lain, yang memegang pertandingan tersimpan Anda. Anda bisa main di sini juga, tetapi jendela ini tidak menyimpan apa pun.</translation>
    </message>
    <message>
        <source>Your data is in {file}, and that drive or folder is not there. You can play on: new progress is kept on this computer, and added to your data when Big 2 next starts with the drive connected.</source>
        <translation>Data Anda ada di {file}, tetapi drive atau folder itu tidak ditemukan. Anda tetap bisa main: kemajuan baru disimpan di komputer ini, lalu ditambahkan ke data Anda saat Big 2 dibuka lagi dengan drive terpasang.</translation>
    </message>
    <message>
        <source>What you played while your drive was away could not be added to {folder}. It is safe in {file}, and Big 2 will try again when it next starts.</source>
        <translation>Permainan Anda selama drive terlepas tidak bisa ditambahkan ke {folder}. Semuanya aman di {file}, dan Big 2 akan mencoba lagi saat dibuka berikutnya.</translation>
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
        <translation>Belum diraih. Ronde dengan saran atau urungkan tidak dihitung.</translation>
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
        <translation>Di antara {below} dan {above}</translation>
    </message>
    <message>
        <source>On the way up to {above}</source>
        <translation>Sedang mengejar {above}</translation>
    </message>
    <message>
        <source>A match for {below}</source>
        <translation>Setara dengan {below}</translation>
    </message>
    <message>
        <source>The coach is going through your deals. Still to do: {count}.</source>
        <translation>Pelatih sedang memeriksa ronde Anda. Tersisa: {count}.</translation>
    </message>
    <message>
        <source>Finish a deal against bots, with no hint or undo, to get a rating.</source>
        <translation>Selesaikan satu ronde melawan bot, tanpa saran atau urungkan, untuk mendapat rating.</translation>
    </message>
    <message>
        <source>Rated deals: {count}. Good choices raise it, whatever cards you get.</source>
        <translation>Ronde yang dinilai: {count}. Pilihan yang baik menaikkannya, apa pun kartu Anda.</translation>
    </message>
    <message>
        <source>Rated deals: {count}. The range narrows as you play.</source>
        <translation>Ronde yang dinilai: {count}. Rentangnya menyempit seiring Anda bermain.</translation>
    </message>
    <message>
        <source>Best deal</source>
        <translation>Ronde terbaik</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Laga terbaik</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Menang beruntun</translation>
    </message>
    <message>
        <source>Most cards caught</source>
        <translation>Sisa lawan terbanyak</translation>
    </message>
    <message>
        <source>Longest finish</source>
        <translation>Penutup terpanjang</translation>
    </message>
    <message>
        <source>First earned on {day}. Times so far: {count}.</source>
        <translation>Pertama diraih pada {day}. Sejauh ini: {count} kali.</translation>
    </message>
    <message>
        <source>First out</source>
        <translation>Habis duluan</translation>
    </message>
    <message>
        <source>Win a deal.</source>
        <translation>Menangkan satu ronde.</translation>
    </message>
    <message>
        <source>Two over two</source>
        <translation>Dua lawan dua</translation>
    </message>
    <message>
        <source>Beat a single 2 with a higher 2.</source>
        <translation>Kalahkan satu kartu 2 dengan 2 yang lebih tinggi.</translation>
    </message>
    <message>
        <source>Big finish</source>
        <translation>Akhir megah</translation>
    </message>
    <message>
        <source>Win with five cards as your last play.</source>
        <translation>Menang dengan lima kartu sebagai buangan terakhir.</translation>
    </message>
    <message>
        <source>Who needs a 2?</source>
        <translation>Tanpa kartu 2</translation>
    </message>
    <message>
        <source>Win a deal in which you were dealt no 2.</source>
        <translation>Menangkan ronde tanpa mendapat satu pun kartu 2.</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>Tanpa lewat</translation>
    </message>
    <message>
        <source>Win a deal without passing once.</source>
        <translation>Menangkan ronde tanpa sekali pun lewat.</translation>
    </message>
    <message>
        <source>Smallest last</source>
        <translation>Si kecil terakhir</translation>
    </message>
    <message>
        <source>Win with a single 3 as your last play.</source>
        <translation>Menang dengan satu kartu 3 sebagai buangan terakhir.</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>Empat lengkap</translation>
    </message>
    <message>
        <source>Play four of a kind.</source>
        <translation>Buang piting.</translation>
    </message>
    <message>
        <source>One suit, in line</source>
        <translation>Rapi berbaris</translation>
    </message>
    <message>
        <source>Play a straight flush.</source>
        <translation>Buang straight flush.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Tanpa cela</translation>
    </message>
    <message>
        <source>Make eight or more choices in a deal, and have the coach fault none.</source>
        <translation>Buat delapan pilihan atau lebih dalam satu ronde tanpa dikoreksi pelatih.</translation>
    </message>
    <message>
        <source>Gate guard</source>
        <translation>Penjaga gerbang</translation>
    </message>
    <message>
        <source>Win after making three plays while the next player holds one card.</source>
        <translation>Menang setelah tiga kali membuang saat pemain berikutnya tinggal satu kartu.</translation>
    </message>
    <message>
        <source>Clean run</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>Win by playing your last nine cards or more with nobody answering.</source>
        <translation>Menang dengan membuang sembilan kartu terakhir atau lebih tanpa dibalas.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Sabar</translation>
    </message>
    <message>
        <source>Win after passing three times when you could have played.</source>
        <translation>Menang setelah tiga kali lewat padahal bisa membuang.</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>Dari belakang</translation>
    </message>
    <message>
        <source>Win from seven cards or more when another player is down to one.</source>
        <translation>Menang dari tujuh kartu atau lebih saat pemain lain tinggal satu.</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Kilat</translation>
    </message>
    <message>
        <source>Empty your hand in four plays or fewer.</source>
        <translation>Habiskan kartu dalam empat buangan atau kurang.</translation>
    </message>
    <message>
        <source>Frozen out</source>
        <translation>Membeku</translation>
    </message>
    <message>
        <source>Win before one of the others has played a card.</source>
        <translation>Menang sebelum salah satu lawan sempat membuang kartu.</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>Peluang tipis</translation>
    </message>
    <message>
        <source>Win with a hand that the coach gave less than a 5% chance.</source>
        <translation>Menang dengan kartu yang menurut pelatih berpeluang di bawah 5%.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>Tiga beruntun</translation>
    </message>
    <message>
        <source>Win three deals in a row in one match.</source>
        <translation>Menangkan tiga ronde beruntun dalam satu pertandingan.</translation>
    </message>
    <message>
        <source>Full net</source>
        <translation>Jala penuh</translation>
    </message>
    <message>
        <source>Catch three players on ten cards or more each.</source>
        <translation>Menang saat tiga pemain masih memegang sepuluh kartu atau lebih.</translation>
    </message>
    <message>
        <source>Last to first</source>
        <translation>Bangkit juara</translation>
    </message>
    <message>
        <source>Win a match of four deals or more after being last at halfway.</source>
        <translation>Menangkan pertandingan empat ronde atau lebih setelah berada di posisi terakhir di tengah jalan.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Penakluk raksasa</translation>
    </message>
    <message>
        <source>Win a match of four deals or more against a table of Hard bots.</source>
        <translation>Menangkan pertandingan empat ronde atau lebih melawan semeja bot Sulit.</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>Your name</source>
        <translation>Nama Anda</translation>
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
        <translation>Nama, gambar, ukuran teks</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Main satu laga</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>How the others see you</source>
        <translation>Tampilan Anda bagi pemain lain</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
</context>
<context>
    <name>PuzzleOverlay</name>
    <message>
        <source>Solved!</source>
        <translation>Terpecahkan!</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>Itu langkahnya</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>Kembali ke pelatih</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Teka-teki lain</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah Anda</translation>
    </message>
    <message>
        <source>In your deal</source>
        <translation>Di ronde Anda</translation>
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
        <translation>Benar sekali coba: %1 dari %2</translation>
    </message>
    <message>
        <source>Puzzles get harder as it rises.</source>
        <translation>Makin tinggi, makin sulit soalnya.</translation>
    </message>
</context>
<context>
    <name>PuzzleSearch</name>
    <message>
        <source>No puzzle was found</source>
        <translation>Teka-teki tidak ditemukan</translation>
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
        <translation>Kesalahan Anda</translation>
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
        <translation>Menghadang</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>Lewat atau buang</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>Pecah atau simpan</translation>
    </message>
    <message>
        <source>You can win for certain, however the unseen cards lie. Find how.</source>
        <translation>Anda pasti bisa menang, siapa pun pemegang kartu yang belum terlihat. Temukan caranya.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Cari langkah terbaik.</translation>
    </message>
    <message>
        <source>In one of your deals you passed here. Find a better move.</source>
        <translation>Di salah satu ronde, Anda lewat di sini. Cari langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>In one of your deals you played {cards} here. Find a better move.</source>
        <translation>Di salah satu ronde, Anda membuang {cards} di sini. Cari langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>Right. The win is still certain.</source>
        <translation>Benar. Kemenangan masih pasti.</translation>
    </message>
    <message>
        <source>Not bad, but there is a better move. Try again.</source>
        <translation>Lumayan, tapi ada yang lebih baik. Coba lagi.</translation>
    </message>
    <message>
        <source>That leaves the win to chance. Try again.</source>
        <translation>Kalau begitu, menangnya untung-untungan. Coba lagi.</translation>
    </message>
    <message>
        <source>Not certain: {name} could hold {cards} and stop you. Try again.</source>
        <translation>Belum pasti: {name} bisa saja memegang {cards} dan menghadang Anda. Coba lagi.</translation>
    </message>
    <message>
        <source>The tempting play</source>
        <translation>Langkah yang menggoda</translation>
    </message>
    <message>
        <source>Your puzzle rating goes from {before} to {after}.</source>
        <translation>Rating teka-teki Anda dari {before} menjadi {after}.</translation>
    </message>
    <message>
        <source>No mistakes are waiting. When a move of yours is one, it comes back here as a puzzle.</source>
        <translation>Tak ada kesalahan yang menunggu. Jika Anda salah langkah, ia kembali ke sini sebagai teka-teki.</translation>
    </message>
    <message>
        <source>No puzzle of this kind was found under your rules. Try another.</source>
        <translation>Teka-teki jenis ini tak ditemukan dengan aturan Anda. Coba yang lain.</translation>
    </message>
    <message>
        <source>Solved! Nothing could have stopped you.</source>
        <translation>Berhasil! Tidak ada yang bisa menghadang Anda.</translation>
    </message>
    <message>
        <source>On average that costs {points} points. Try again.</source>
        <translation>Langkah itu rata-rata rugi {points} poin. Coba lagi.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah Anda</translation>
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
        <translation>Kode QR untuk %1</translation>
    </message>
</context>
<context>
    <name>QuestionCards</name>
    <message>
        <source>You play</source>
        <translation>Anda buang</translation>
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
        <translation>Rating Anda dari waktu ke waktu</translation>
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
        <translation>Buka semua kartu</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>Ulang dari sini</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Mundur selangkah</translation>
    </message>
    <message>
        <source>Next choice</source>
        <translation>Pilihan berikut</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Maju selangkah</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Send the report</source>
        <translation>Kirim laporan</translation>
    </message>
    <message>
        <source>What happened? (optional)</source>
        <translation>Apa yang terjadi? (opsional)</translation>
    </message>
    <message>
        <source>Block them too</source>
        <translation>Blokir juga</translation>
    </message>
    <message>
        <source>Only whoever runs this server reads it, with your name.</source>
        <translation>Hanya pengelola server ini yang membacanya, beserta nama Anda.</translation>
    </message>
</context>
<context>
    <name>ResultRow</name>
    <message>
        <source>Last play</source>
        <translation>Kartu penutup</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>Yang hadir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Kembali ke ulasan</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>Hasil akhir</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Ronde berikut</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>Menunggu yang lain</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Next: gestures</source>
        <translation>Berikutnya: gestur</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Putaran {number}</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Langkah terbaik</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Cukup baik</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>Kurang tepat</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Salah</translation>
    </message>
    <message>
        <source>The coach would have done the same.</source>
        <translation>Pelatih juga akan memilih itu.</translation>
    </message>
    <message>
        <source>On average it costs {points} points.</source>
        <translation>Rata-rata ruginya {points} poin.</translation>
    </message>
    <message>
        <source>A close call: it costs only about {points} points.</source>
        <translation>Beda tipis: ruginya hanya sekitar {points} poin.</translation>
    </message>
    <message>
        <source>A close call: it is as good as the coach’s move.</source>
        <translation>Beda tipis: sama baiknya dengan langkah pelatih.</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this, where the better move tells.</source>
        <translation>Kartu yang tak terlihat bisa tersebar begini, dan di sini langkah yang lebih baik terasa.</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this too.</source>
        <translation>Kartu yang tak terlihat bisa juga tersebar begini.</translation>
    </message>
    <message>
        <source>These are the cards as they really lay.</source>
        <translation>Inilah kartu yang sebenarnya.</translation>
    </message>
    <message>
        <source>As the cards really lay, the better move gained nothing. You could not know that, and it gains on average: try other cards.</source>
        <translation>Dengan kartu yang sebenarnya, langkah yang lebih baik tidak untung. Anda tak mungkin tahu, dan rata-rata ia untung: coba kartu lain.</translation>
    </message>
    <message>
        <source>You won the deal</source>
        <translation>Anda menang ronde ini</translation>
    </message>
    <message>
        <source>{name} won the deal</source>
        <translation>{name} menang ronde ini</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Kartu sudah dibagikan.</translation>
    </message>
    <message>
        <source>You played the {play}.</source>
        <translation>Anda membuang {play}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Anda lewat.</translation>
    </message>
    <message>
        <source>{name} played the {play}.</source>
        <translation>{name} membuang {play}.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} lewat.</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review of deal %1</source>
        <translation>Ulasan ronde %1</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Langkah demi langkah</translation>
    </message>
    <message>
        <source>The coach is going through your moves…</source>
        <translation>Pelatih sedang memeriksa langkah Anda…</translation>
    </message>
    <message>
        <source>This deal has not been saved, so it cannot be reviewed.</source>
        <translation>Ronde ini tidak tersimpan, jadi tidak bisa diulas.</translation>
    </message>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>Perkiraan skor Anda, tiap putaran. Geser untuk memutar ulang.</translation>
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
        <translation>Pakai</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Dipakai</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Back to the rivals</source>
        <translation>Kembali ke rival</translation>
    </message>
    <message>
        <source>{rival}’s table</source>
        <translation>Meja {rival}</translation>
    </message>
    <message>
        <source>Races out, and never saves a 2</source>
        <translation>Buru-buru habis, tak pernah menyimpan 2</translation>
    </message>
    <message>
        <source>Hoards 2s until the very end</source>
        <translation>Menimbun kartu 2 sampai akhir</translation>
    </message>
    <message>
        <source>Passes slyly, with high cards in hand</source>
        <translation>Licik: lewat meski punya kartu tinggi</translation>
    </message>
    <message>
        <source>Would sooner pass than split a pair</source>
        <translation>Pilih lewat daripada memecah pair</translation>
    </message>
    <message>
        <source>Cannot resist a five-card hand</source>
        <translation>Tak tahan melihat kombinasi lima kartu</translation>
    </message>
    <message>
        <source>Leads small, and saves a big finish</source>
        <translation>Membuka kecil, menyimpan penutup besar</translation>
    </message>
    <message>
        <source>Blocks hard when anyone is nearly out</source>
        <translation>Menghadang saat ada yang hampir habis</translation>
    </message>
    <message>
        <source>Hard at full strength, with no bad habits</source>
        <translation>Kekuatan penuh, tanpa kebiasaan buruk</translation>
    </message>
    <message>
        <source>Race you!</source>
        <translation>Ayo balapan!</translation>
    </message>
    <message>
        <source>Why wait?</source>
        <translation>Buat apa menunggu?</translation>
    </message>
    <message>
        <source>First!</source>
        <translation>Aku duluan!</translation>
    </message>
    <message>
        <source>You’re so quick!</source>
        <translation>Kamu cepat sekali!</translation>
    </message>
    <message>
        <source>No hurry.</source>
        <translation>Santai saja.</translation>
    </message>
    <message>
        <source>I was saving that.</source>
        <translation>Itu simpananku.</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>Waktunya tidur siang.</translation>
    </message>
    <message>
        <source>Over already?</source>
        <translation>Sudah selesai?</translation>
    </message>
    <message>
        <source>Still waters run deep.</source>
        <translation>Air tenang menghanyutkan.</translation>
    </message>
    <message>
        <source>After you…</source>
        <translation>Silakan duluan…</translation>
    </message>
    <message>
        <source>Didn’t see me coming?</source>
        <translation>Tak menyangka, kan?</translation>
    </message>
    <message>
        <source>You slipped past me.</source>
        <translation>Kamu lolos dariku.</translation>
    </message>
    <message>
        <source>Let’s get to work.</source>
        <translation>Mari bekerja.</translation>
    </message>
    <message>
        <source>These stay together.</source>
        <translation>Yang ini tetap bersama.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Pelan tapi pasti.</translation>
    </message>
    <message>
        <source>Fairly won.</source>
        <translation>Menang dengan adil.</translation>
    </message>
    <message>
        <source>Watch this!</source>
        <translation>Lihat ini!</translation>
    </message>
    <message>
        <source>Ta-da!</source>
        <translation>Tadaa!</translation>
    </message>
    <message>
        <source>Applause, please!</source>
        <translation>Tepuk tangannya!</translation>
    </message>
    <message>
        <source>You stole my show!</source>
        <translation>Kamu mencuri panggungku!</translation>
    </message>
    <message>
        <source>All in good time.</source>
        <translation>Semua ada waktunya.</translation>
    </message>
    <message>
        <source>And now I fly.</source>
        <translation>Saatnya terbang.</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>Sesuai rencana.</translation>
    </message>
    <message>
        <source>Gracefully done.</source>
        <translation>Anggun sekali.</translation>
    </message>
    <message>
        <source>I’m watching you.</source>
        <translation>Aku mengawasimu.</translation>
    </message>
    <message>
        <source>Not so fast.</source>
        <translation>Tunggu dulu.</translation>
    </message>
    <message>
        <source>Caught you.</source>
        <translation>Kena kau.</translation>
    </message>
    <message>
        <source>You got away this time.</source>
        <translation>Kali ini kamu lolos.</translation>
    </message>
    <message>
        <source>So you made it this far.</source>
        <translation>Sampai juga kau di sini.</translation>
    </message>
    <message>
        <source>The end is near.</source>
        <translation>Akhir sudah dekat.</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>Seperti ramalanku.</translation>
    </message>
    <message>
        <source>A worthy opponent.</source>
        <translation>Lawan yang sepadan.</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Bambu</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ombak</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Kastanye</translation>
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
        <translation>Punggung kartu: {name}</translation>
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
        <translation>Menang: {won} dari {played} pertandingan.</translation>
    </message>
    <message>
        <source>You have the star for winning without help.</source>
        <translation>Bintang diraih karena menang tanpa bantuan.</translation>
    </message>
    <message>
        <source>Win with no hint or undo for a star.</source>
        <translation>Menanglah tanpa saran atau urungkan untuk meraih bintang.</translation>
    </message>
    <message>
        <source>Finish the match in first place to climb.</source>
        <translation>Jadilah juara pertandingan untuk naik.</translation>
    </message>
    <message>
        <source>You have beaten every rival!</source>
        <translation>Semua rival telah dikalahkan!</translation>
    </message>
    <message>
        <source>{rival} will play you now.</source>
        <translation>{rival} kini siap melawan Anda.</translation>
    </message>
    <message>
        <source>You also win a prize.</source>
        <translation>Ada hadiah juga untuk Anda.</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Rivals</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Dikalahkan: %1/%2</translation>
    </message>
    <message>
        <source>Continue against %1</source>
        <translation>Lanjut melawan %1</translation>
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
        <translation>Itu nama aturan bawaan.</translation>
    </message>
    <message>
        <source>This replaces the saved rules “{name}”.</source>
        <translation>Ini akan menimpa aturan tersimpan “{name}”.</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>Anda sudah punya aturan bernama “{name}”.</translation>
    </message>
    <message>
        <source>You have {count} saved rule sets. Delete one first.</source>
        <translation>Anda punya {count} aturan tersimpan. Hapus satu dulu.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Kartu per pemain</translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation>Urutan lambang</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>Arah giliran</translation>
    </message>
    <message>
        <source>The first play</source>
        <translation>Buangan pertama</translation>
    </message>
    <message>
        <source>Who opens later deals</source>
        <translation>Pembuka ronde berikutnya</translation>
    </message>
    <message>
        <source>After a pass</source>
        <translation>Setelah lewat</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tris</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Dua pair</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Piting</translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Straight order</source>
        <translation>Urutan seri</translation>
    </message>
    <message>
        <source>Deciding cards</source>
        <translation>Kartu penentu</translation>
    </message>
    <message>
        <source>Answering five cards</source>
        <translation>Melawan paket lima kartu</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>A player’s last card</source>
        <translation>Kartu terakhir pemain</translation>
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
        <translation>Kartu terlalu jelek</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>Pengali</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Denda ganda</translation>
    </message>
    <message>
        <source>Who pays whom</source>
        <translation>Siapa bayar siapa</translation>
    </message>
    <message>
        <source>Deals in a match</source>
        <translation>Ronde per pertandingan</translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>Batas poin</translation>
    </message>
    <message>
        <source>When a deal ends</source>
        <translation>Kapan ronde berakhir</translation>
    </message>
    <message>
        <source>Points for places</source>
        <translation>Poin peringkat</translation>
    </message>
    <message>
        <source>The price of a 2</source>
        <translation>Harga kartu 2</translation>
    </message>
    <message>
        <source>Caught with a 2</source>
        <translation>Masih pegang 2</translation>
    </message>
    <message>
        <source>Each 2 left in your hand doubles your penalty.</source>
        <translation>Tiap kartu 2 yang tersisa di tangan menggandakan denda Anda.</translation>
    </message>
    <message>
        <source>Caught with a bomb</source>
        <translation>Masih pegang bom</translation>
    </message>
    <message>
        <source>Four of a kind left in your hand doubles your penalty, and so does a straight flush.</source>
        <translation>Piting yang tersisa di tangan menggandakan denda Anda, begitu juga straight flush.</translation>
    </message>
    <message>
        <source>Winning with a 2</source>
        <translation>Menang dengan 2</translation>
    </message>
    <message>
        <source>Every penalty doubles if a 2 is the deciding card of the winner’s last play.</source>
        <translation>Semua denda digandakan jika kartu penentu buangan terakhir pemenang adalah 2.</translation>
    </message>
    <message>
        <source>Winning with a bomb</source>
        <translation>Menang dengan bom</translation>
    </message>
    <message>
        <source>Every penalty doubles if the winner goes out with four of a kind or a straight flush.</source>
        <translation>Semua denda digandakan jika pemenang habis dengan piting atau straight flush.</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dua</translation>
    </message>
    <message>
        <source>Two play, head to head.</source>
        <translation>Main berdua, satu lawan satu.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tiga</translation>
    </message>
    <message>
        <source>Three play, each for themselves.</source>
        <translation>Main bertiga, sendiri-sendiri.</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Empat</translation>
    </message>
    <message>
        <source>Four play, each for themselves.</source>
        <translation>Main berempat, sendiri-sendiri.</translation>
    </message>
    <message>
        <source>13 cards</source>
        <translation>13 kartu</translation>
    </message>
    <message>
        <source>Everyone is dealt 13 cards.</source>
        <translation>Tiap pemain mendapat 13 kartu.</translation>
    </message>
    <message>
        <source>17 cards</source>
        <translation>17 kartu</translation>
    </message>
    <message>
        <source>Everyone is dealt 17 cards.</source>
        <translation>Tiap pemain mendapat 17 kartu.</translation>
    </message>
    <message>
        <source>21 cards</source>
        <translation>21 kartu</translation>
    </message>
    <message>
        <source>Everyone is dealt 21 cards.</source>
        <translation>Tiap pemain mendapat 21 kartu.</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Lawan jarum jam</translation>
    </message>
    <message>
        <source>Turns go counter-clockwise: the next player sits on your right.</source>
        <translation>Giliran berlawanan arah jarum jam: pemain berikutnya ada di kanan Anda.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Searah jarum jam</translation>
    </message>
    <message>
        <source>Turns go clockwise: the next player sits on your left.</source>
        <translation>Giliran searah jarum jam: pemain berikutnya ada di kiri Anda.</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Biasa saja</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, is played like any other.</source>
        <translation>Naga (dragon), yaitu satu kartu dari setiap angka, dimainkan seperti biasa.</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <translation>Langsung menang</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, wins before anyone plays. The others are scored on all their cards.</source>
        <translation>Naga (dragon), yaitu satu kartu dari setiap angka, menang sebelum ada yang jalan. Pemain lain didenda untuk semua kartunya.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Bagi ulang</translation>
    </message>
    <message>
        <source>If anyone is dealt a dragon, a hand with one card of every rank, the cards are dealt again.</source>
        <translation>Jika ada yang mendapat naga (dragon), yaitu satu kartu dari setiap angka, kartu dibagi ulang.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Tetap main</translation>
    </message>
    <message>
        <source>You play the hand you are dealt, however weak.</source>
        <translation>Anda memainkan kartu yang didapat, sejelek apa pun.</translation>
    </message>
    <message>
        <source>Redeal if all low</source>
        <translation>Ulang jika kecil</translation>
    </message>
    <message>
        <source>If any hand has no jack, queen, king, ace or 2, the cards are dealt again.</source>
        <translation>Jika ada yang tidak mendapat J, Q, K, As, maupun 2, kartu dibagi ulang.</translation>
    </message>
    <message>
        <source>Redeal if weak</source>
        <translation>Ulang jika lemah</translation>
    </message>
    <message>
        <source>If any hand has no ace, no 2, and at most two jacks, queens or kings, the cards are dealt again.</source>
        <translation>Jika ada yang tidak mendapat As maupun 2, dan paling banyak dua kartu J, Q, atau K, kartu dibagi ulang.</translation>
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
        <translation>Tiga kartu berangka sama disebut tris. Angka yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>Three of a rank cannot be played alone, only in a full house.</source>
        <translation>Tris tidak boleh dibuang sendiri, hanya dalam full house.</translation>
    </message>
    <message>
        <source>Two pairs can be played together. The highest card wins.</source>
        <translation>Dua pair boleh dibuang sekaligus. Kartu tertinggi menang.</translation>
    </message>
    <message>
        <source>Two pairs cannot be played together.</source>
        <translation>Dua pair tidak boleh dibuang sekaligus.</translation>
    </message>
    <message>
        <source>With a fifth card</source>
        <translation>Dengan kartu kelima</translation>
    </message>
    <message>
        <source>Four of a kind is played with any fifth card. The rank of the four decides.</source>
        <translation>Piting, empat kartu berangka sama, dibuang dengan satu kartu apa saja. Angka pitingnya yang menentukan.</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>Tanpa tambahan</translation>
    </message>
    <message>
        <source>Four of a kind is played as four cards, with no fifth. The higher rank wins.</source>
        <translation>Piting, empat kartu berangka sama, dibuang tanpa kartu kelima. Angka yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>Suit first</source>
        <translation>Lambang dulu</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher suit wins, then the higher top card.</source>
        <translation>Lima kartu berlambang sama disebut flush. Lambang yang lebih tinggi menang, lalu dilihat kartu tertingginya.</translation>
    </message>
    <message>
        <source>Top card first</source>
        <translation>Kartu tertinggi dulu</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher top rank wins, then the higher suit.</source>
        <translation>Lima kartu berlambang sama disebut flush. Angka tertinggi menang, lalu dilihat lambangnya.</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>Kartu demi kartu</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. All five ranks are compared from the top, and the suit comes last.</source>
        <translation>Lima kartu berlambang sama disebut flush. Kelima angka dibandingkan dari yang tertinggi, lambang paling akhir.</translation>
    </message>
    <message>
        <source>Five cards of one suit are no play, unless they are a straight flush.</source>
        <translation>Lima kartu berlambang sama tidak sah, kecuali straight flush.</translation>
    </message>
    <message>
        <source>Any stronger kind</source>
        <translation>Jenis lebih kuat boleh</translation>
    </message>
    <message>
        <source>A five-card hand is beaten by a higher one of its kind, or by any stronger kind.</source>
        <translation>Paket lima kartu kalah oleh paket sejenis yang lebih tinggi, atau oleh jenis yang lebih kuat.</translation>
    </message>
    <message>
        <source>Same kind only</source>
        <translation>Harus sejenis</translation>
    </message>
    <message>
        <source>A five-card hand must be answered in kind: a straight with a straight, a full house with a full house.</source>
        <translation>Paket lima kartu harus dilawan dengan yang sejenis: seri dengan seri, full house dengan full house.</translation>
    </message>
    <message>
        <source>No bombs</source>
        <translation>Tanpa bom</translation>
    </message>
    <message>
        <source>There are no bombs: nothing beats a play with a different number of cards.</source>
        <translation>Tidak ada bom: buangan hanya bisa dikalahkan dengan jumlah kartu yang sama.</translation>
    </message>
    <message>
        <source>Beat anything</source>
        <translation>Kalahkan semua</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size. Only a higher bomb answers it.</source>
        <translation>Piting dan straight flush adalah bom. Pada giliran Anda, bom mengalahkan buangan lain, berapa pun kartunya. Bom hanya kalah oleh bom yang lebih tinggi.</translation>
    </message>
    <message>
        <source>All but the top 2</source>
        <translation>Kecuali 2 tertinggi</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size, except {top} played alone. Only a higher bomb answers it.</source>
        <translation>Piting dan straight flush adalah bom. Pada giliran Anda, bom mengalahkan buangan lain, berapa pun kartunya, kecuali satuan {top}. Bom hanya kalah oleh bom yang lebih tinggi.</translation>
    </message>
    <message>
        <source>With the lowest</source>
        <translation>Dengan yang terendah</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with a play that includes it.</source>
        <translation>Pemegang kartu terendah yang dibagikan membuka, dengan buangan yang memuat kartu itu.</translation>
    </message>
    <message>
        <source>The lowest alone</source>
        <translation>Yang terendah saja</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens by playing it alone.</source>
        <translation>Pemegang kartu terendah yang dibagikan membuka dengan kartu itu saja.</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Bebas</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with any play.</source>
        <translation>Pemegang kartu terendah yang dibagikan membuka, dengan buangan apa saja.</translation>
    </message>
    <message>
        <source>The lowest card</source>
        <translation>Kartu terendah</translation>
    </message>
    <message>
        <source>The holder of the lowest card opens every deal, not just the first.</source>
        <translation>Pemegang kartu terendah membuka setiap ronde, bukan hanya yang pertama.</translation>
    </message>
    <message>
        <source>The last winner</source>
        <translation>Pemenang terakhir</translation>
    </message>
    <message>
        <source>From the second deal on, the last deal’s winner opens, with any play.</source>
        <translation>Mulai ronde kedua, pemenang ronde sebelumnya membuka, dengan buangan apa saja.</translation>
    </message>
    <message>
        <source>Come back in</source>
        <translation>Boleh ikut lagi</translation>
    </message>
    <message>
        <source>After passing, you may still play if the turn comes round again in the same trick.</source>
        <translation>Setelah lewat, Anda masih boleh membuang jika giliran kembali di putaran yang sama.</translation>
    </message>
    <message>
        <source>Sit out the trick</source>
        <translation>Tunggu putaran baru</translation>
    </message>
    <message>
        <source>Once you pass, you are skipped until the trick ends.</source>
        <translation>Sekali lewat, Anda tidak mendapat giliran sampai putaran selesai.</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>Bebas</translation>
    </message>
    <message>
        <source>When the next player is down to one card, you may still play whatever you like.</source>
        <translation>Saat kartu pemain berikutnya tinggal satu, Anda tetap bebas membuang apa saja.</translation>
    </message>
    <message>
        <source>Highest single</source>
        <translation>Satuan tertinggi</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card. You may still pass or play something else.</source>
        <translation>Saat kartu pemain berikutnya tinggal satu, satuan yang Anda buang harus kartu tertinggi Anda. Anda tetap boleh lewat atau membuang kombinasi lain.</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>Wajib hadang</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card, and you may not pass on a single that it beats.</source>
        <translation>Saat kartu pemain berikutnya tinggal satu, satuan yang Anda buang harus kartu tertinggi Anda, dan Anda tidak boleh lewat pada satuan yang bisa dikalahkannya.</translation>
    </message>
    <message>
        <source>Block or pay</source>
        <translation>Hadang atau bayar</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, you pay everyone’s losses.</source>
        <translation>Jika pemain berikutnya habis dengan melawan satuan, padahal Anda bisa membuang satuan yang lebih tinggi dari kartunya, Anda menanggung kekalahan semua pemain.</translation>
    </message>
    <message>
        <source>Block or take all</source>
        <translation>Hadang atau didenda</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, all the penalties become yours before anyone settles.</source>
        <translation>Jika pemain berikutnya habis dengan melawan satuan, padahal Anda bisa membuang satuan yang lebih tinggi dari kartunya, semua denda menjadi milik Anda sebelum pembayaran dihitung.</translation>
    </message>
    <message>
        <source>You may go out with any play, 2s included.</source>
        <translation>Anda boleh habis dengan buangan apa saja, termasuk 2.</translation>
    </message>
    <message>
        <source>Your last play may not be only 2s, unless you lead with your one remaining card.</source>
        <translation>Buangan terakhir tidak boleh hanya berisi 2, kecuali Anda jalan duluan dengan satu-satunya kartu Anda.</translation>
    </message>
    <message>
        <source>First out wins</source>
        <translation>Sampai satu habis</translation>
    </message>
    <message>
        <source>The deal ends as soon as one player has no cards left.</source>
        <translation>Ronde berakhir begitu satu pemain kehabisan kartu.</translation>
    </message>
    <message>
        <source>Play on for places</source>
        <translation>Lanjut berperingkat</translation>
    </message>
    <message>
        <source>Play goes on until only one player holds cards. If nobody beats a player’s last cards, the next player who still has some leads.</source>
        <translation>Permainan berlanjut sampai hanya satu pemain memegang kartu. Jika tak ada yang mengalahkan kartu terakhir seseorang, pemain berikutnya yang masih berkartu jalan duluan.</translation>
    </message>
    <message>
        <source>Everyone settles</source>
        <translation>Saling bayar</translation>
    </message>
    <message>
        <source>Each two players settle the gap between their penalties, so second place can gain too.</source>
        <translation>Tiap dua pemain membayar selisih dendanya, jadi peringkat kedua pun bisa untung.</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>Semua untuk pemenang</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>Tiap yang kalah membayar dendanya kepada pemenang.</translation>
    </message>
    <message>
        <source>Penalties only</source>
        <translation>Denda saja</translation>
    </message>
    <message>
        <source>Each loser loses their penalty, and the winner scores 0.</source>
        <translation>Skor yang kalah dipotong dendanya, dan pemenang mendapat 0.</translation>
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
        <translation>boleh lewat pada</translation>
    </message>
    <message>
        <source>may not pass on</source>
        <translation>tak boleh lewat pada</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Dimainkan</translation>
    </message>
    <message>
        <source>Dealt again</source>
        <translation>Dibagi ulang</translation>
    </message>
    <message>
        <source>After you passed earlier in this trick</source>
        <translation>Setelah Anda lewat di putaran ini</translation>
    </message>
    <message>
        <source>wins against</source>
        <translation>menang atas</translation>
    </message>
    <message>
        <source>The winner’s last card
Score: {score}</source>
        <translation>Kartu terakhir pemenang
Skor: {score}</translation>
    </message>
    <message>
        <source>{penalty}
Score: {score}</source>
        <translation>{penalty}
Skor: {score}</translation>
    </message>
    <message>
        <source>{place}
Score: {score}</source>
        <translation>{place}
Skor: {score}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Bagi kartu</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Kombinasi</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>{was} → {now}</source>
        <translation>{was} → {now}</translation>
    </message>
    <message>
        <source>Four players hold 13 cards each. Three may hold 17, and two 17 or 21.</source>
        <translation>Empat pemain masing-masing memegang 13 kartu. Bertiga boleh 17, berdua 17 atau 21.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Wajik</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Keriting</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Hati</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Sekop</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, takes first place before anyone plays. The others all score as last.</source>
        <translation>Naga, yaitu satu kartu dari tiap angka, langsung meraih peringkat pertama. Yang lain mendapat skor peringkat terakhir.</translation>
    </message>
    <message>
        <source>This counts only when you play on for places.</source>
        <translation>Ini hanya berlaku jika bermain untuk peringkat.</translation>
    </message>
    <message>
        <source>This does not count when you play on for places.</source>
        <translation>Ini tidak berlaku jika bermain untuk peringkat.</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card also takes the one card left over.</source>
        <translation>Pemegang kartu terendah juga mengambil satu kartu yang tersisa.</translation>
    </message>
    <message>
        <source>The other {count} cards stay unseen.</source>
        <translation>{count} kartu lainnya tetap tertutup.</translation>
    </message>
    <message>
        <source>Between cards of the same rank, the higher suit wins.</source>
        <translation>Jika angkanya sama, lambang yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>It beats any two pair.</source>
        <translation>Piting mengalahkan dua pair apa pun.</translation>
    </message>
    <message>
        <source>The only straight is {highest}.</source>
        <translation>Satu-satunya seri adalah {highest}.</translation>
    </message>
    <message>
        <source>A straight is a run of five ranks. The highest is {highest} and the lowest is {lowest}. Straight flushes rank the same way.</source>
        <translation>Seri (straight) adalah deret lima angka berurutan. Yang tertinggi {highest} dan yang terendah {lowest}. Urutan straight flush juga sama.</translation>
    </message>
    <message>
        <source>Between two straights of the same run, the suit of the last card decides.</source>
        <translation>Jika dua seri deretnya sama, lambang kartu terakhir yang menentukan.</translation>
    </message>
    <message>
        <source>In {run} it is the {rank} instead.</source>
        <translation>Khusus {run}, penentunya kartu {rank}.</translation>
    </message>
    <message>
        <source>The {rank} decides</source>
        <translation>Kartu {rank} menentukan</translation>
    </message>
    <message>
        <source>Bombs are the exception.</source>
        <translation>Kecuali bom.</translation>
    </message>
    <message>
        <source>That card is {card}.</source>
        <translation>Kartu itu adalah {card}.</translation>
    </message>
    <message>
        <source>That card is {card}, if it was dealt.</source>
        <translation>Kartu itu adalah {card}, jika ikut dibagikan.</translation>
    </message>
    <message>
        <source>With two players this never comes up: a pass ends the trick.</source>
        <translation>Dengan dua pemain ini tidak pernah terjadi: sekali lewat, putaran selesai.</translation>
    </message>
    <message>
        <source>While you hold {card}</source>
        <translation>Saat Anda memegang {card}</translation>
    </message>
    <message>
        <source>At your own risk, while you hold {card}</source>
        <translation>Risiko sendiri, saat Anda memegang {card}</translation>
    </message>
    <message>
        <source>Your highest card</source>
        <translation>Kartu tertinggi Anda</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Kartu Anda</translation>
    </message>
    <message>
        <source>As your last card</source>
        <translation>Sebagai kartu terakhir</translation>
    </message>
    <message>
        <source>With {count} cards in a hand, dragons do not count.</source>
        <translation>Dengan {count} kartu per pemain, naga tidak berlaku.</translation>
    </message>
    <message>
        <source>Even if its player went out on it</source>
        <translation>Meski pemainnya sudah habis</translation>
    </message>
    <message>
        <source>Each place has its points, however many cards are left.</source>
        <translation>Tiap peringkat punya poinnya sendiri, berapa pun sisa kartunya.</translation>
    </message>
    <message>
        <source>Each 2 left in your hand counts as {count} cards.</source>
        <translation>Tiap kartu 2 yang tersisa dihitung {count} kartu.</translation>
    </message>
    <message>
        <source>A 2 left in your hand counts as one card, like any other.</source>
        <translation>Kartu 2 yang tersisa dihitung satu kartu, seperti yang lain.</translation>
    </message>
    <message>
        <source>Multipliers still go by the cards that you really hold.</source>
        <translation>Pengali tetap mengikuti jumlah kartu yang sebenarnya.</translation>
    </message>
    <message>
        <source>A dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>A loser’s penalty is one point for each card left.</source>
        <translation>Yang kalah didenda satu poin untuk tiap sisa kartu.</translation>
    </message>
    <message>
        <source>With {cards} or more left, it is multiplied by {factor}.</source>
        <translation>Jika sisa {cards} atau lebih, denda dikali {factor}.</translation>
    </message>
    <message>
        <source>Nothing doubles a penalty.</source>
        <translation>Tidak ada denda ganda.</translation>
    </message>
    <message>
        <source>A match lasts {count} deals. The highest total wins, and a tie is shared.</source>
        <translation>Satu pertandingan terdiri dari {count} ronde. Total tertinggi menang; jika imbang, menang bersama.</translation>
    </message>
    <message>
        <source>A match is a single deal. The highest score wins.</source>
        <translation>Satu pertandingan hanya satu ronde. Skor tertinggi menang.</translation>
    </message>
    <message>
        <source>The match ends early if anyone’s total falls to {limit} or lower.</source>
        <translation>Pertandingan selesai lebih awal jika ada total yang turun ke {limit} atau lebih rendah.</translation>
    </message>
    <message>
        <source>There is no points limit: every deal of the match is played.</source>
        <translation>Tidak ada batas poin: semua ronde dimainkan.</translation>
    </message>
    <message>
        <source>A-2-3-4-5 is the top straight, no bombs, and everyone settles with everyone.</source>
        <translation>A-2-3-4-5 seri tertinggi, tanpa bom, dan semua pemain saling bayar.</translation>
    </message>
    <message>
        <source>Clubs are lowest, five cards are answered in kind, and bombs beat anything.</source>
        <translation>Keriting terendah, paket lima kartu dilawan yang sejenis, dan bom mengalahkan semua.</translation>
    </message>
    <message>
        <source>No triples or flushes, a pass sits you out, and no bomb beats the top 2.</source>
        <translation>Tanpa tris dan flush, yang lewat menunggu putaran baru, dan bom tidak mengalahkan 2 tertinggi.</translation>
    </message>
    <message>
        <source>10-J-Q-K-A is the top straight, and you lose points for the cards you hold.</source>
        <translation>10-J-Q-K-A seri tertinggi, dan sisa kartu mengurangi poin Anda.</translation>
    </message>
    <message>
        <source>Pusoy Dos: diamonds are highest, and the winner opens the next deal.</source>
        <translation>Pusoy Dos: wajik tertinggi, dan pemenang membuka ronde berikutnya.</translation>
    </message>
    <message>
        <source>Capsa Banting: J-Q-K-A-2 is the top straight, and a pass sits you out.</source>
        <translation>Capsa Banting: J-Q-K-A-2 seri tertinggi, dan yang lewat menunggu putaran baru.</translation>
    </message>
    <message>
        <source>Pusoy Dos, played on for second and third place: 5, 3, 2 and 0 points.</source>
        <translation>Pusoy Dos yang dilanjutkan untuk peringkat kedua dan ketiga: 5, 3, 2, dan 0 poin.</translation>
    </message>
    <message>
        <source>Taiwan modern, but a bomb beats even the 2 of spades, as it does online.</source>
        <translation>Taiwan modern, tetapi bom mengalahkan 2 sekop sekalipun, seperti di permainan online.</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options}.</source>
        <translation>Berbeda dari {preset} dalam: {options}.</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options} and {count} more.</source>
        <translation>Berbeda dari {preset} dalam: {options}, dan {count} lainnya.</translation>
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
        <translation>Temukan aturan saya</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah aturan</translation>
    </message>
</context>
<context>
    <name>RulesFiles</name>
    <message>
        <source>Save the rules as a file</source>
        <translation>Simpan aturan sebagai file</translation>
    </message>
    <message>
        <source>Open a rule file</source>
        <translation>Buka file aturan</translation>
    </message>
    <message>
        <source>Rule files (*.toml)</source>
        <translation>File aturan (*.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua file (*)</translation>
    </message>
</context>
<context>
    <name>RulesPicture</name>
    <message>
        <source>Top straight</source>
        <translation>Seri tertinggi</translation>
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
        <translation>Wajik tertinggi</translation>
    </message>
    <message>
        <source>5, 3, 2 points</source>
        <translation>5, 3, 2 poin</translation>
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
        <translation>Aturan rumah</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>Temukan aturan saya</translation>
    </message>
    <message>
        <source>Share or import rules</source>
        <translation>Bagikan atau impor aturan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara main</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Groups of options</source>
        <translation>Kelompok opsi</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Deret</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>Ringkas opsi</translation>
    </message>
    <message>
        <source>More options (%1 changed)</source>
        <translation>Opsi lain (%1 diubah)</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Opsi lain</translation>
    </message>
    <message>
        <source>You had other unsaved changes. They are now saved as “%1”.</source>
        <translation>Ada perubahan lain yang belum disimpan. Sekarang sudah disimpan sebagai “%1”.</translation>
    </message>
    <message>
        <source>Your earlier changes are kept</source>
        <translation>Perubahan sebelumnya disimpan</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
</context>
<context>
    <name>RulesSummary</name>
    <message>
        <source>Choose a preset or saved rules to start from</source>
        <translation>Pilih aturan bawaan atau tersimpan sebagai dasar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Batalkan perubahan</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Changes apply from your next match.</source>
        <translation>Perubahan berlaku mulai pertandingan berikutnya.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Tanpa perubahan</translation>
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
        <translation>Mulai dari</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Changed from %1</source>
        <translation>Diubah dari %1</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Reset semua</translation>
    </message>
    <message>
        <source>Reset all options?</source>
        <translation>Reset semua opsi?</translation>
    </message>
    <message>
        <source>Every option goes back to %1. Rules that you have saved stay as they are.</source>
        <translation>Semua opsi kembali ke %1. Aturan yang sudah Anda simpan tidak berubah.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Hapus aturan ini?</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>Batalkan perubahan?</translation>
    </message>
    <message>
        <source>“%1” will be gone for good. Matches in progress keep their rules.</source>
        <translation>“%1” akan hilang selamanya. Pertandingan yang sedang berjalan tetap memakai aturannya.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ya, batalkan</translation>
    </message>
</context>
<context>
    <name>SavedMatchesScreen</name>
    <message>
        <source>Saved matches</source>
        <translation>Tersimpan</translation>
    </message>
    <message>
        <source>A match stays here until you finish or delete it.</source>
        <translation>Pertandingan tetap di sini sampai Anda selesaikan atau hapus.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>You have no unfinished matches.</source>
        <translation>Tidak ada pertandingan yang belum selesai.</translation>
    </message>
    <message>
        <source>Leave a match at any moment, and it waits for you here.</source>
        <translation>Tinggalkan pertandingan kapan saja, dan lanjutkan dari sini.</translation>
    </message>
    <message>
        <source>Last played %1</source>
        <translation>Terakhir dimainkan %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Hapus %1</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Hapus pertandingan ini?</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1 akan hilang selamanya.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>ScoreGraph</name>
    <message>
        <source>Move of the deal</source>
        <translation>Langkah dalam ronde</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Each deal’s scores will be listed here.</source>
        <translation>Skor tiap ronde akan muncul di sini.</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>One card of every rank</source>
        <translation>Satu kartu dari setiap angka</translation>
    </message>
    <message>
        <source>Out first</source>
        <translation>Habis duluan</translation>
    </message>
    <message>
        <source>A dragon! You win the deal</source>
        <translation>Naga! Anda menang ronde ini</translation>
    </message>
    <message>
        <source>You win the deal</source>
        <translation>Anda menang ronde ini</translation>
    </message>
    <message>
        <source>{name} wins the deal</source>
        <translation>{name} menang ronde ini</translation>
    </message>
    <message>
        <source>A dragon! {name} wins the deal</source>
        <translation>Naga! {name} menang ronde ini</translation>
    </message>
    <message>
        <source>You share the win</source>
        <translation>Anda juara bersama</translation>
    </message>
    <message>
        <source>The match is a tie</source>
        <translation>Pertandingan berakhir imbang</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Anda juaranya</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} juaranya</translation>
    </message>
    <message>
        <source>You still come out ahead</source>
        <translation>Anda tetap untung</translation>
    </message>
    <message>
        <source>You lose this one</source>
        <translation>Kali ini Anda kalah</translation>
    </message>
    <message>
        <source>Ouch! That is a heavy loss</source>
        <translation>Aduh! Kalah telak</translation>
    </message>
    <message>
        <source>You finish second</source>
        <translation>Anda peringkat kedua</translation>
    </message>
    <message>
        <source>You finish third</source>
        <translation>Anda peringkat ketiga</translation>
    </message>
    <message>
        <source>You finish fourth</source>
        <translation>Anda peringkat keempat</translation>
    </message>
    <message>
        <source>The match ended because a total fell to {limit}.</source>
        <translation>Pertandingan selesai karena ada total yang turun ke {limit}.</translation>
    </message>
    <message>
        <source>The match ends early if a total falls to {limit}.</source>
        <translation>Pertandingan selesai lebih awal jika ada total yang turun ke {limit}.</translation>
    </message>
    <message>
        <source>The places score {points}.</source>
        <translation>Skor tiap peringkat: {points}.</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so takes every penalty.</source>
        <translation>{name} sebenarnya bisa menghadang kartu terakhir, jadi menanggung semua denda.</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you take every penalty.</source>
        <translation>Anda sebenarnya bisa menghadang kartu terakhir, jadi Anda menanggung semua denda.</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you pay for everyone.</source>
        <translation>Anda sebenarnya bisa menghadang kartu terakhir, jadi Anda membayar untuk semua.</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so pays for everyone.</source>
        <translation>{name} sebenarnya bisa menghadang kartu terakhir, jadi membayar untuk semua.</translation>
    </message>
    <message>
        <source>Each loser loses their penalty.</source>
        <translation>Skor yang kalah dipotong dendanya.</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>Tiap yang kalah membayar dendanya kepada pemenang.</translation>
    </message>
    <message>
        <source>Every two players settle the difference in penalty.</source>
        <translation>Tiap dua pemain membayar selisih dendanya.</translation>
    </message>
    <message>
        <source>{count} cards</source>
        <translation>{count} kartu</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 kartu</translation>
    </message>
    <message>
        <source>({cards} + {extra} for 2s)</source>
        <translation>({cards} + {extra} untuk kartu 2)</translation>
    </message>
    <message>
        <source>{cards} left</source>
        <translation>Sisa {cards}</translation>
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
        <translation>{points}&#xa0;dari&#xa0;Anda</translation>
    </message>
    <message>
        <source>{points}&#xa0;from&#xa0;{name}</source>
        <translation>{points}&#xa0;dari&#xa0;{name}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>you&#xa0;{points}</source>
        <translation>{points} ke Anda</translation>
    </message>
    <message>
        <source>{name}&#xa0;{points}</source>
        <translation>{points} ke {name}</translation>
    </message>
    <message>
        <source>{count} twos held</source>
        <translation>pegang {count} kartu 2</translation>
    </message>
    <message>
        <source>both bombs held</source>
        <translation>pegang kedua bom</translation>
    </message>
    <message>
        <source>a two held</source>
        <translation>pegang kartu 2</translation>
    </message>
    <message>
        <source>a bomb held</source>
        <translation>pegang bom</translation>
    </message>
    <message>
        <source>won with a two</source>
        <translation>ditutup dengan 2</translation>
    </message>
    <message>
        <source>won with a bomb</source>
        <translation>ditutup dengan bom</translation>
    </message>
</context>
<context>
    <name>ScoresSheet</name>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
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
        <translation>Pemain belum cukup. Kursi kosong bisa diisi bot: mereka ditandai sebagai bot, dan rating tidak dihitung.</translation>
    </message>
</context>
<context>
    <name>SeasonFields</name>
    <message>
        <source>The season’s name, if you like</source>
        <translation>Nama musim, jika mau</translation>
    </message>
    <message>
        <source>The season’s length</source>
        <translation>Lama musim</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 minggu</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Terus</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>Ubah tingkat %1, sekarang %2</translation>
    </message>
    <message>
        <source>Running score %1</source>
        <translation>Skor sementara %1</translation>
    </message>
</context>
<context>
    <name>SeatMove</name>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
    </message>
</context>
<context>
    <name>SeatPortrait</name>
    <message>
        <source>Look from this seat: %1</source>
        <translation>Lihat dari kursi ini: %1</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Swap the seats of %1 and %2</source>
        <translation>Tukar kursi %1 dan %2</translation>
    </message>
</context>
<context>
    <name>SeenChart</name>
    <message>
        <source>Cards seen</source>
        <translation>Kartu keluar</translation>
    </message>
    <message>
        <source>%1: %2 unseen</source>
        <translation>%1: %2 belum terlihat</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Belum terlihat</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Milik Anda</translation>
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
        <translation>Server: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>Use another server</source>
        <translation>Pakai server lain</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Automatic</source>
        <translation>Otomatis</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Aturan rumah</translation>
    </message>
    <message>
        <source>Your next match: %1</source>
        <translation>Pertandingan berikutnya: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah aturan</translation>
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
        <translation>Bagikan aturan</translation>
    </message>
    <message>
        <source>Send “%1”</source>
        <translation>Kirim “%1”</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Salin kode</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Simpan file</translation>
    </message>
    <message>
        <source>Use someone else’s</source>
        <translation>Pakai aturan orang lain</translation>
    </message>
    <message>
        <source>Paste a code, the message that it came in, or the text of a rule file.</source>
        <translation>Tempel kode, pesan yang memuatnya, atau isi file aturan.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Buka file</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Pakai aturan ini</translation>
    </message>
</context>
<context>
    <name>SharedSeatRow</name>
    <message>
        <source>Change this picture, now %1</source>
        <translation>Ubah gambar ini, sekarang %1</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>Nama pemain %1</translation>
    </message>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>Ubah tingkat %1, sekarang %2</translation>
    </message>
    <message>
        <source>Seat a person here</source>
        <translation>Dudukkan orang di sini</translation>
    </message>
    <message>
        <source>Seat a bot here</source>
        <translation>Dudukkan bot di sini</translation>
    </message>
</context>
<context>
    <name>SharesPanel</name>
    <message>
        <source>The cards, or the play?</source>
        <translation>Kartunya, atau mainnya?</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Kartu awal</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Nasib</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Pilihan Anda</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Skor Anda</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Copied. Paste it into any chat.</source>
        <translation>Tersalin. Tempel di chat mana saja.</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>{file} tidak bisa disimpan: {cause}</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Disimpan sebagai {file}.</translation>
    </message>
    <message>
        <source>Imported rules</source>
        <translation>Aturan impor</translation>
    </message>
    <message>
        <source>Your next match will use “{name}”.</source>
        <translation>Pertandingan berikutnya memakai “{name}”.</translation>
    </message>
    <message>
        <source>There is no option called “{key}”. Did you mean “{suggestion}”?</source>
        <translation>Tidak ada opsi bernama “{key}”. Maksud Anda “{suggestion}”?</translation>
    </message>
    <message>
        <source>“{value}” is not a value of “{key}”. Did you mean “{suggestion}”?</source>
        <translation>“{value}” bukan nilai untuk “{key}”. Maksud Anda “{suggestion}”?</translation>
    </message>
    <message>
        <source>“{key}” takes a different kind of value than “{value}”.</source>
        <translation>“{key}” perlu jenis nilai yang berbeda dari “{value}”.</translation>
    </message>
    <message>
        <source>“{key}” cannot take {value}. The nearest that it can is {suggestion}.</source>
        <translation>“{key}” tidak bisa bernilai {value}. Nilai terdekat yang bisa adalah {suggestion}.</translation>
    </message>
    <message>
        <source>“{value}” is given twice.</source>
        <translation>“{value}” ditulis dua kali.</translation>
    </message>
    <message>
        <source>“{key}” must list at least one run.</source>
        <translation>“{key}” harus berisi setidaknya satu deret.</translation>
    </message>
    <message>
        <source>“{key}” ({value}) does not go with “{other_key}”.</source>
        <translation>“{key}” ({value}) tidak cocok dengan “{other_key}”.</translation>
    </message>
    <message>
        <source>{value} could not be opened. It may have been moved, or you may not be allowed to read it.</source>
        <translation>{value} tidak bisa dibuka. Mungkin sudah dipindahkan, atau Anda tidak punya izin membacanya.</translation>
    </message>
    <message>
        <source>That is not a rule file: a rule file is plain text.</source>
        <translation>Itu bukan file aturan: file aturan berupa teks biasa.</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: “{value}”. A line looks like: bombs = &quot;none&quot;</source>
        <translation>Baris {line} tidak terbaca: “{value}”. Contoh baris: bombs = &quot;none&quot;</translation>
    </message>
    <message>
        <source>That is too large to be rules, which take {size} KB at most.</source>
        <translation>Terlalu besar untuk aturan, yang paling besar {size} KB.</translation>
    </message>
    <message>
        <source>That has too many brackets within brackets to be rules.</source>
        <translation>Tanda kurungnya terlalu berlapis-lapis untuk sebuah aturan.</translation>
    </message>
    <message>
        <source>There are no rules in that text. A code begins with BIG2-.</source>
        <translation>Tidak ada aturan dalam teks itu. Kode diawali BIG2-.</translation>
    </message>
    <message>
        <source>That code is mistyped or cut short. Copy all of it again.</source>
        <translation>Kode itu salah ketik atau terpotong. Salin lagi seluruhnya.</translation>
    </message>
    <message>
        <source>That code needs a newer version of Big 2.</source>
        <translation>Kode itu perlu Big 2 versi lebih baru.</translation>
    </message>
    <message>
        <source>A number in those rules is too long.</source>
        <translation>Ada angka yang terlalu panjang dalam aturan itu.</translation>
    </message>
    <message>
        <source>{cause}
Your rules are unchanged.</source>
        <translation>{cause}
Aturan Anda tidak berubah.</translation>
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
        <translation>Tampilan Anda bagi pemain lain</translation>
    </message>
</context>
<context>
    <name>SignInCodeSheet</name>
    <message>
        <source>Sign in with a code</source>
        <translation>Masuk dengan kode</translation>
    </message>
    <message>
        <source>Get a code under Your account on your other device. If that device is lost, enter your recovery code.</source>
        <translation>Ambil kode di Akun Anda pada perangkat lain. Jika perangkat itu hilang, masukkan kode pemulihan Anda.</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Kode atau tautan</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
</context>
<context>
    <name>Social</name>
    <message>
        <source>That link is for another server.</source>
        <translation>Tautan itu untuk server lain.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Diblokir</translation>
    </message>
    <message>
        <source>That player is no longer here.</source>
        <translation>Pemain itu sudah tidak ada di sini.</translation>
    </message>
    <message>
        <source>Nobody has that friend code. Check it, or ask for it again.</source>
        <translation>Tidak ada yang punya kode teman itu. Periksa, atau minta lagi.</translation>
    </message>
    <message>
        <source>That is your own code. Send it to a friend.</source>
        <translation>Itu kode Anda sendiri. Kirimkan ke teman.</translation>
    </message>
    <message>
        <source>You have not played together lately. Ask for their friend code.</source>
        <translation>Kalian belum main bersama akhir-akhir ini. Mintalah kode temannya.</translation>
    </message>
    <message>
        <source>Unblock that player first.</source>
        <translation>Buka blokir pemain itu dulu.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} people.</source>
        <translation>Daftar sudah penuh. Isinya paling banyak {most} orang.</translation>
    </message>
    <message>
        <source>That match is too old for a rematch.</source>
        <translation>Pertandingan itu sudah terlalu lama untuk diulang.</translation>
    </message>
    <message>
        <source>Nobody from that match is online and free just now.</source>
        <translation>Belum ada pemain dari pertandingan itu yang online dan senggang.</translation>
    </message>
    <message>
        <source>Whoever runs this server chose your name. Ask them to change it.</source>
        <translation>Nama Anda dipilih oleh pengelola server ini. Mintalah ia menggantinya.</translation>
    </message>
    <message>
        <source>That was too many tries. Try again later.</source>
        <translation>Terlalu banyak percobaan. Coba lagi nanti.</translation>
    </message>
    <message>
        <source>Offensive name</source>
        <translation>Nama tak pantas</translation>
    </message>
    <message>
        <source>Harassment</source>
        <translation>Pelecehan</translation>
    </message>
    <message>
        <source>Cheating</source>
        <translation>Curang</translation>
    </message>
    <message>
        <source>Holding up play</source>
        <translation>Mengulur waktu</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Lainnya</translation>
    </message>
    <message>
        <source>Wants to be your friend</source>
        <translation>Ingin berteman</translation>
    </message>
    <message>
        <source>Friend request sent</source>
        <translation>Permintaan teman terkirim</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Dibisukan</translation>
    </message>
    <message>
        <source>Played together: {day}</source>
        <translation>Main bersama: {day}</translation>
    </message>
    <message>
        <source>You and {name} are now friends.</source>
        <translation>Anda dan {name} sekarang berteman.</translation>
    </message>
    <message>
        <source>Your report has gone to whoever runs this server.</source>
        <translation>Laporan Anda sudah dikirim ke pengelola server ini.</translation>
    </message>
    <message>
        <source>Add me as a friend in Big 2: {link}</source>
        <translation>Tambahkan saya sebagai teman di Big 2: {link}</translation>
    </message>
</context>
<context>
    <name>SoundPanel</name>
    <message>
        <source>Sound and music</source>
        <translation>Suara dan musik</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Quiet plucked strings.</source>
        <translation>Petikan dawai yang lembut.</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>Getaran</translation>
    </message>
    <message>
        <source>A light touch as you pick cards, on your turn and at big moments.</source>
        <translation>Getar ringan saat memilih kartu, saat giliran Anda, dan di momen besar.</translation>
    </message>
</context>
<context>
    <name>SpeedChoice</name>
    <message>
        <source>Game speed</source>
        <translation>Kecepatan main</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Cepat</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Points</source>
        <translation>Poin</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Pertandingan</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Turnamen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Persen</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>Peringkat pertama masih kosong</translation>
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
        <translation>Klasemen musim</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posisi</translation>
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
        <translation>Kurangi: %1</translation>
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
        <translation>Ronde selesai sebelum giliran pertama Anda.</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, of which {winners} could win the lead.</source>
        <translation>Kartu Anda bernilai {points}: {plays} kali jalan, {winners} di antaranya bisa merebut giliran.</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, none likely to win the lead.</source>
        <translation>Kartu Anda bernilai {points}: {plays} kali jalan, semuanya sulit merebut giliran.</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, with a 2 tied up in one.</source>
        <translation>Kartu Anda bernilai {points}: {plays} kali jalan, dengan 2 terikat di salah satunya.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Anda tidak membuat kesalahan.</translation>
    </message>
    <message>
        <source>No one moment decided it.</source>
        <translation>Tak ada satu momen penentu.</translation>
    </message>
    <message>
        <source>In trick {trick} you played the {play}, a mistake that cost {points} points.</source>
        <translation>Di putaran {trick} Anda membuang {play}, kesalahan yang merugikan {points} poin.</translation>
    </message>
    <message>
        <source>In trick {trick} you passed, a mistake that cost {points} points.</source>
        <translation>Di putaran {trick} Anda lewat, kesalahan yang merugikan {points} poin.</translation>
    </message>
    <message>
        <source>In trick {trick} you found the {play}, {points} points above the obvious move.</source>
        <translation>Di putaran {trick} Anda menemukan {play}, {points} poin di atas langkah biasa.</translation>
    </message>
    <message>
        <source>In trick {trick} you held back, {points} points above the obvious move.</source>
        <translation>Di putaran {trick} Anda menahan diri, {points} poin di atas langkah biasa.</translation>
    </message>
    <message>
        <source>In trick {trick} nobody beat your {play}, which gained you {points} points.</source>
        <translation>Di putaran {trick} tak ada yang mengalahkan {play} Anda, untung {points} poin.</translation>
    </message>
    <message>
        <source>In trick {trick} {name} let you in with the {play}, worth {points} points.</source>
        <translation>Di putaran {trick} {name} memberi Anda jalan dengan {play}, senilai {points} poin.</translation>
    </message>
    <message>
        <source>In trick {trick} {name} played the {play}, which cost you {points} points.</source>
        <translation>Di putaran {trick} {name} membuang {play}, dan Anda rugi {points} poin.</translation>
    </message>
    <message>
        <source>It was won as it was dealt, and you scored {points}.</source>
        <translation>Pemenangnya jelas saat kartu dibagi, dan skor Anda {points}.</translation>
    </message>
    <message>
        <source>{place} was yours, and you scored {points}.</source>
        <translation>{place} milik Anda, dengan skor {points}.</translation>
    </message>
    <message>
        <source>You went out in trick {trick}, and scored {points}.</source>
        <translation>Kartu Anda habis di putaran {trick}, dengan skor {points}.</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With one card left, you scored {points}.</source>
        <translation>{name} habis di putaran {trick}. Dengan sisa satu kartu, skor Anda {points}.</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With {count} cards left, you scored {points}.</source>
        <translation>{name} habis di putaran {trick}. Dengan sisa {count} kartu, skor Anda {points}.</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Jeli</translation>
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
        <translation>Pukulan</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Sekarang</translation>
    </message>
    <message>
        <source>If it fits</source>
        <translation>Jika pas</translation>
    </message>
    <message>
        <source>Take a trick</source>
        <translation>Rebut putaran</translation>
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
        <translation>Pasti rebut giliran</translation>
    </message>
    <message>
        <source>May win the lead</source>
        <translation>Bisa rebut giliran</translation>
    </message>
    <message>
        <source>Play what fits. If you need the lead, break a combination for its 2.</source>
        <translation>Buang yang pas. Jika perlu giliran, pecah kombinasi untuk mengambil 2-nya.</translation>
    </message>
    <message>
        <source>Nothing here is likely to win the lead. Play what fits, and keep the loss small.</source>
        <translation>Kartu ini sulit merebut giliran. Buang yang pas, dan perkecil kekalahan.</translation>
    </message>
    <message>
        <source>Your strength needs a trick of its own size. Play what fits until one comes.</source>
        <translation>Kekuatan Anda butuh putaran dengan jumlah kartu yang sama. Sambil menunggu, buang yang pas.</translation>
    </message>
    <message>
        <source>Shed what fits on the others’ tricks first. Then spend each winner on a lead for a group that needs one.</source>
        <translation>Buang dulu yang pas di putaran lawan. Lalu pakai tiap kartu kuat untuk membuka grup yang membutuhkannya.</translation>
    </message>
    <message>
        <source>You have a winner for every lead that you need. Play to win.</source>
        <translation>Kartu kuat Anda cukup untuk tiap giliran yang dibutuhkan. Mainlah untuk menang.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translation>Lewat</translation>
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
        <translation>tak ada lagi yang bisa mengalahkannya</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>Anda menang putaran ini</translation>
    </message>
    <message>
        <source>{name} leads</source>
        <translation>{name} jalan duluan</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>{name} menang putaran ini</translation>
    </message>
    <message>
        <source>Your cards: {cards}.</source>
        <translation>Kartu Anda: {cards}.</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Cards left: {count}.</source>
        <translation>{name}: {kind}, {cards}. Sisa kartu: {count}.</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Out: {place}.</source>
        <translation>{name}: {kind}, {cards}. Habis: {place}.</translation>
    </message>
    <message>
        <source>{name}: pass.</source>
        <translation>{name}: lewat.</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Drag cards, or select them and move them</source>
        <translation>Seret kartu, atau pilih lalu geser</translation>
    </message>
</context>
<context>
    <name>TableSheets</name>
    <message>
        <source>Cards seen</source>
        <translation>Kartu keluar</translation>
    </message>
    <message>
        <source>Restart this deal?</source>
        <translation>Ulangi ronde ini?</translation>
    </message>
    <message>
        <source>Everyone gets the same cards again, and the plays so far are taken back.</source>
        <translation>Semua mendapat kartu yang sama lagi, dan langkah sejauh ini dibatalkan.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Let a bot play for %1?</source>
        <translation>Minta bot menggantikan %1?</translation>
    </message>
    <message>
        <source>They keep their seat and score, and can come back at any time.</source>
        <translation>Kursi dan skornya tetap aman, dan ia bisa kembali kapan saja.</translation>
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
        <translation>Pertandingan belum selesai, dan orang lain masih main.</translation>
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
        <translation>Pelunasan</translation>
    </message>
</context>
<context>
    <name>TallyScreen</name>
    <message>
        <source>Match over</source>
        <translation>Pertandingan selesai</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Rekap</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>Pelunasan</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Salin teksnya</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Belum ada yang dihitung</translation>
    </message>
    <message>
        <source>Each person’s points add up here, deal after deal and match after match.</source>
        <translation>Poin tiap orang dijumlahkan di sini, dari ronde ke ronde dan pertandingan ke pertandingan.</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Baca aturan</translation>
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
        <translation>Ukuran teks</translation>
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
        <translation>Terbesar</translation>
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
        <translation>Kartu keluar</translation>
    </message>
    <message>
        <source>This deal’s plays</source>
        <translation>Langkah ronde ini</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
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
        <translation>Lima detik lagi</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Sisa detik: %1</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message>
        <source>Your turn: beat the {play}</source>
        <translation>Giliran Anda: kalahkan {play}</translation>
    </message>
    <message>
        <source>Your lead: play any combination</source>
        <translation>Anda jalan duluan: bebas buang apa saja</translation>
    </message>
    <message>
        <source>You open: play {card} alone</source>
        <translation>Anda membuka: buang {card} saja</translation>
    </message>
    <message>
        <source>You open: include {card}</source>
        <translation>Anda membuka: sertakan {card}</translation>
    </message>
    <message>
        <source>{place} is yours. The others play on</source>
        <translation>{place} milik Anda. Yang lain lanjut bermain</translation>
    </message>
    <message>
        <source>Back in your own order</source>
        <translation>Kembali ke urutan Anda sendiri</translation>
    </message>
    <message>
        <source>Sorted by suit</source>
        <translation>Diurutkan menurut lambang</translation>
    </message>
    <message>
        <source>Sorted by combination</source>
        <translation>Diurutkan menurut kombinasi</translation>
    </message>
    <message>
        <source>Sorted by rank</source>
        <translation>Diurutkan menurut angka</translation>
    </message>
    <message>
        <source>The suit decides: {theirs} beats your {yours}</source>
        <translation>Lambang menentukan: {theirs} mengalahkan {yours} Anda</translation>
    </message>
    <message>
        <source>This deal is over</source>
        <translation>Ronde ini sudah selesai</translation>
    </message>
    <message>
        <source>It is not your turn yet</source>
        <translation>Belum giliran Anda</translation>
    </message>
    <message>
        <source>You do not hold those cards</source>
        <translation>Anda tidak memegang kartu itu</translation>
    </message>
    <message>
        <source>You lead, so you cannot pass</source>
        <translation>Anda jalan duluan, jadi tidak boleh lewat</translation>
    </message>
    <message>
        <source>These cards do not make a combination</source>
        <translation>Kartu ini tidak membentuk kombinasi</translation>
    </message>
    <message>
        <source>These rules do not allow a triple on its own</source>
        <translation>Di aturan ini, tris tidak boleh dibuang sendiri</translation>
    </message>
    <message>
        <source>These rules do not allow two pair</source>
        <translation>Di aturan ini, dua pair tidak boleh</translation>
    </message>
    <message>
        <source>These rules do not allow flushes</source>
        <translation>Di aturan ini, flush tidak boleh</translation>
    </message>
    <message>
        <source>That run is not a straight in these rules</source>
        <translation>Di aturan ini, deret itu bukan seri</translation>
    </message>
    <message>
        <source>Four of a kind needs a fifth card</source>
        <translation>Piting perlu kartu kelima</translation>
    </message>
    <message>
        <source>Play four of a kind with no fifth card</source>
        <translation>Buang piting tanpa kartu kelima</translation>
    </message>
    <message>
        <source>Your first play must include {lowest}</source>
        <translation>Buangan pertama harus memuat {lowest}</translation>
    </message>
    <message>
        <source>Your first play must be {lowest} alone</source>
        <translation>Buangan pertama harus {lowest} saja</translation>
    </message>
    <message>
        <source>Play as many cards as are on the table</source>
        <translation>Buang kartu sebanyak yang ada di meja</translation>
    </message>
    <message>
        <source>Only the same kind of hand can answer</source>
        <translation>Hanya paket sejenis yang boleh melawan</translation>
    </message>
    <message>
        <source>That does not beat the {table}</source>
        <translation>Itu tidak mengalahkan {table}</translation>
    </message>
    <message>
        <source>Only a higher bomb beats a bomb</source>
        <translation>Bom hanya kalah oleh bom yang lebih tinggi</translation>
    </message>
    <message>
        <source>Not even a bomb beats the {table}</source>
        <translation>Bom pun tidak bisa mengalahkan {table}</translation>
    </message>
    <message>
        <source>The next player has one card, so a single must be your highest: {highest}</source>
        <translation>Kartu pemain berikutnya tinggal satu, jadi satuan Anda harus yang tertinggi: {highest}</translation>
    </message>
    <message>
        <source>The next player has one card, so you may not pass while {highest} beats this</source>
        <translation>Kartu pemain berikutnya tinggal satu, jadi Anda tak boleh lewat selama {highest} lebih tinggi</translation>
    </message>
    <message>
        <source>You may not go out with only 2s</source>
        <translation>Tidak boleh habis hanya dengan kartu 2</translation>
    </message>
    <message>
        <source>Answer a single with one card</source>
        <translation>Lawan satuan dengan satu kartu</translation>
    </message>
    <message>
        <source>Answer with {count} cards, as many as on the table</source>
        <translation>Lawan dengan {count} kartu, sebanyak yang di meja</translation>
    </message>
    <message>
        <source>In these rules, answer a straight with a straight</source>
        <translation>Di aturan ini, lawan seri dengan seri</translation>
    </message>
    <message>
        <source>In these rules, answer a flush with a flush</source>
        <translation>Di aturan ini, lawan flush dengan flush</translation>
    </message>
    <message>
        <source>In these rules, answer a full house with another</source>
        <translation>Di aturan ini, lawan full house dengan full house</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Carry on in your browser</source>
        <translation>Lanjutkan di browser Anda</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Menyambung…</translation>
    </message>
    <message>
        <source>Log in to Facebook there. The game goes on by itself when you are done.</source>
        <translation>Masuk ke Facebook di sana. Setelah selesai, permainan berlanjut sendiri.</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>Watch at normal speed</source>
        <translation>Tonton kecepatan biasa</translation>
    </message>
    <message>
        <source>Watch faster</source>
        <translation>Tonton lebih cepat</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Take a seat</source>
        <translation>Silakan duduk</translation>
    </message>
    <message>
        <source>I have an account</source>
        <translation>Saya punya akun</translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation>Hanya dengan undangan</translation>
    </message>
    <message>
        <source>Ask whoever runs this server for a link, and paste it here.</source>
        <translation>Minta tautan kepada pengelola server ini, lalu tempel di sini.</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Main sebagai tamu</translation>
    </message>
    <message>
        <source>You can link Facebook later and keep your history.</source>
        <translation>Anda bisa menautkan Facebook nanti tanpa kehilangan riwayat.</translation>
    </message>
    <message>
        <source>Other players see your name and picture. Nothing is ever posted.</source>
        <translation>Pemain lain melihat nama dan gambar Anda. Tidak ada yang diposting.</translation>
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
        <translation>Nama, gambar, ukuran teks</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Profil Anda</translation>
    </message>
</context>
<context>
    <name>YouSheet</name>
    <message>
        <source>Make yourself at home</source>
        <translation>Anggap rumah sendiri</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AccessPanel</name>
    <message>
        <source>Easier to see and use</source>
        <translation>看得清楚、操作方便</translation>
    </message>
    <message>
        <source>Large cards</source>
        <translation>大張牌面</translation>
    </message>
    <message>
        <source>Bigger cards with bolder ranks and suits.</source>
        <translation>牌更大，點數和花色更醒目。</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>四色牌</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>方塊是藍色，梅花是綠色。</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左手模式</translation>
    </message>
    <message>
        <source>Puts Play and Pass on the left.</source>
        <translation>把「出牌」和「過」放在左邊。</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Cards appear in place instead of flying.</source>
        <translation>牌直接出現，不會飛來飛去。</translation>
    </message>
</context>
<context>
    <name>AccountCodeSheet</name>
    <message>
        <source>On the other device, choose Play online, enter the address %1, and choose “I have an account”. The code works once, within %2 minutes.</source>
        <translation>在另一台裝置選擇「線上對戰」，輸入位址 %1，再選擇「我已經有帳號」。代碼只能用一次，%2 分鐘內有效。</translation>
    </message>
    <message>
        <source>Write it down with the address %1, and keep it away from this device. It is not shown again. Using it signs your other devices out.</source>
        <translation>請連同位址 %1 抄下來，不要跟這台裝置放在一起。它不會再顯示。使用後，你的其他裝置會被登出。</translation>
    </message>
    <message>
        <source>Whoever has this code can take your account.</source>
        <translation>任何人有這個代碼都能取得你的帳號。</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>你的復原碼</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>在另一台裝置使用</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>複製連結</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Can’t see a friend’s table?</source>
        <translation>看不到朋友的牌桌？</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>如何開始</translation>
    </message>
    <message>
        <source>Share one network</source>
        <translation>連上同一個網路</translation>
    </message>
    <message>
        <source>Everyone must be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.</source>
        <translation>大家要連上同一個 Wi-Fi，或同一支手機的熱點。不能上網也沒關係。</translation>
    </message>
    <message>
        <source>One of you hosts</source>
        <translation>一人開桌</translation>
    </message>
    <message>
        <source>Their table appears here. A phone with no app joins by its QR code.</source>
        <translation>牌桌會出現在這裡。沒有安裝遊戲的手機，掃描 QR 碼就能加入。</translation>
    </message>
    <message>
        <source>Two are enough</source>
        <translation>兩個人就夠</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>空位由電腦補上。</translation>
    </message>
    <message>
        <source>Away from home?</source>
        <translation>不在家嗎？</translation>
    </message>
    <message>
        <source>Hotel, café and guest Wi-Fi often keep devices apart. Use a phone’s hotspot instead.</source>
        <translation>飯店、咖啡廳和訪客用的 Wi-Fi 常常不讓裝置互連，請改用手機熱點。</translation>
    </message>
    <message>
        <source>Still nothing?</source>
        <translation>還是找不到？</translation>
    </message>
    <message>
        <source>Allow Big 2 on the local network and through the host’s firewall, and pause any VPN. Or try the code on the host’s screen.</source>
        <translation>請允許 Big 2 使用區域網路、通過桌主的防火牆，並暫停 VPN。也可以試試桌主畫面上的代碼。</translation>
    </message>
</context>
<context>
    <name>Bests</name>
    <message>
        <source>Opens the review of this deal</source>
        <translation>打開這局的覆盤</translation>
    </message>
</context>
<context>
    <name>BookedTableSheet</name>
    <message>
        <source>Join the table</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>尚未開放</translation>
    </message>
    <message>
        <source>I am coming</source>
        <translation>我會參加</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>取消預約</translation>
    </message>
</context>
<context>
    <name>BookingPanel</name>
    <message>
        <source>Duplicate event</source>
        <translation>複式賽</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>牌社牌桌</translation>
    </message>
    <message>
        <source>Its name, if you like</source>
        <translation>名稱（可不填）</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回合數</translation>
    </message>
    <message>
        <source>Deals in each round</source>
        <translation>每回合局數</translation>
    </message>
    <message>
        <source>Seconds between rounds</source>
        <translation>回合間隔秒數</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>供 8 至 64 位成員參加。每桌打同樣的牌，你的成績會和拿同一手牌的人比較。</translation>
    </message>
    <message>
        <source>You can send its invite at once. Anybody who has it may sit down, and bots keep the free seats.</source>
        <translation>你可以馬上送出邀請。有邀請的人都可以入座，空位由電腦補上。</translation>
    </message>
</context>
<context>
    <name>BotPlace</name>
    <message>
        <source>Changes this bot&apos;s level</source>
        <translation>變更這個電腦玩家的難度</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Ask for a seat</source>
        <translation>排隊入座</translation>
    </message>
    <message>
        <source>This page is out of date. Load it again.</source>
        <translation>這個頁面已過時，請重新載入。</translation>
    </message>
    <message>
        <source>A bot is playing for you. Your seat is kept.</source>
        <translation>電腦正在替你出牌，你的座位仍會保留。</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>你的座位已在另一個分頁開啟。</translation>
    </message>
    <message>
        <source>If you have the app, paste this page’s address under Play online.</source>
        <translation>如果你已安裝遊戲，可在「線上對戰」貼上此頁網址。</translation>
    </message>
    <message>
        <source>This browser is too old. Update it, or use another.</source>
        <translation>這個瀏覽器太舊，請更新或改用其他瀏覽器。</translation>
    </message>
    <message>
        <source>The table does not answer. Check your Wi-Fi, and try again.</source>
        <translation>牌桌沒有回應。請檢查 Wi-Fi 後再試一次。</translation>
    </message>
    <message>
        <source>The table does not answer, so the host may have closed it. If it comes back, this page returns to it.</source>
        <translation>牌桌沒有回應，桌主可能已將它關閉。如果牌桌恢復，本頁會自動回到牌桌。</translation>
    </message>
    <message>
        <source>Tap or slide over cards to select them. Swipe up to play, and flick sideways to sort.</source>
        <translation>點一下或滑過牌即可選牌。向上滑出牌，左右快滑排序。</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>其他在場的人</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>其他玩家</translation>
    </message>
    <message>
        <source>Use in the app, or on another device</source>
        <translation>在 App 或另一台裝置使用</translation>
    </message>
    <message>
        <source>A new recovery code replaces the last one.</source>
        <translation>新的復原碼會取代舊的。</translation>
    </message>
</context>
<context>
    <name>CalendarPanel</name>
    <message>
        <source>Streak</source>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最長連續</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>已玩天數</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>As good as Hard</source>
        <translation>不輸「困難」</translation>
    </message>
    <message>
        <source>Day played</source>
        <translation>已玩</translation>
    </message>
</context>
<context>
    <name>CardCount</name>
    <message>
        <source>1 left!</source>
        <translation>剩 1 張！</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>方塊 {rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>梅花 {rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>紅心 {rank}</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>黑桃 {rank}</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>單張</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>對子</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三條</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>兩對</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>順子</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>葫蘆</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>鐵支</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>同花順</translation>
    </message>
    <message>
        <source>pair of {ranks}</source>
        <translation>一對 {ranks}</translation>
    </message>
    <message>
        <source>three {ranks}</source>
        <translation>三條 {ranks}</translation>
    </message>
    <message>
        <source>two pair, {ranks} up</source>
        <translation>兩對（{ranks} 最大）</translation>
    </message>
    <message>
        <source>straight, {first} to {last}</source>
        <translation>順子 {first} 到 {last}</translation>
    </message>
    <message>
        <source>flush, {card} high</source>
        <translation>同花（{card} 最大）</translation>
    </message>
    <message>
        <source>full house, {ranks}</source>
        <translation>葫蘆 {ranks}</translation>
    </message>
    <message>
        <source>four {ranks}</source>
        <translation>鐵支 {ranks}</translation>
    </message>
    <message>
        <source>straight flush, {first} to {last}</source>
        <translation>同花順 {first} 到 {last}</translation>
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
        <translation>過</translation>
    </message>
</context>
<context>
    <name>ChallengesScreen</name>
    <message>
        <source>Challenge a friend</source>
        <translation>挑戰朋友</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑戰</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>打這手牌</translation>
    </message>
    <message>
        <source>Copy your reply</source>
        <translation>複製你的回覆</translation>
    </message>
    <message>
        <source>Copy the challenge</source>
        <translation>複製挑戰</translation>
    </message>
    <message>
        <source>This deal was not saved</source>
        <translation>這一局沒有儲存</translation>
    </message>
    <message>
        <source>Same cards, two players</source>
        <translation>同一手牌，兩個人打</translation>
    </message>
    <message>
        <source>Send any finished deal from its result or its review. Your friend plays your cards, and you compare scores.</source>
        <translation>任何打完的一局，都能從結果或覆盤傳送。朋友打你的牌，再比較分數。</translation>
    </message>
</context>
<context>
    <name>ChipRow</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>往左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>往右移</translation>
    </message>
</context>
<context>
    <name>ChoicesPanel</name>
    <message>
        <source>What your choices cost</source>
        <translation>每個選擇的損失</translation>
    </message>
</context>
<context>
    <name>CloseSheet</name>
    <message>
        <source>Close the table?</source>
        <translation>關閉牌桌？</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>關閉牌桌</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Give the club a name.</source>
        <translation>請幫牌社取個名字。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>The file could not be saved: {reason}</source>
        <translation>無法儲存檔案：{reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>已存成 {file}</translation>
    </message>
    <message>
        <source>Members online: {online} of {members}</source>
        <translation>{members} 位成員中 {online} 位在線上</translation>
    </message>
    <message>
        <source>Join {club} in Big 2:</source>
        <translation>來大老二加入{club}：</translation>
    </message>
    <message>
        <source>Back to the event</source>
        <translation>回到賽事</translation>
    </message>
    <message>
        <source>“{name}” is booked for {time}. It opens {minutes} minutes early.</source>
        <translation>「{name}」預約在{time}，會提早 {minutes} 分鐘開放。</translation>
    </message>
    <message>
        <source>You are not in that club, or its invite has changed. Ask for a new one.</source>
        <translation>你不在那個牌社，或是邀請已經更換。請索取新的邀請。</translation>
    </message>
    <message>
        <source>That has been called off.</source>
        <translation>這項預約已經取消。</translation>
    </message>
    <message>
        <source>That player has left the club.</source>
        <translation>那位玩家已退出牌社。</translation>
    </message>
    <message>
        <source>Only an organiser can do that.</source>
        <translation>只有主辦人可以這麼做。</translation>
    </message>
    <message>
        <source>First make another member an organiser.</source>
        <translation>請先讓另一位成員成為主辦人。</translation>
    </message>
    <message>
        <source>You can be in {clubs} clubs at most.</source>
        <translation>你最多可以加入 {clubs} 個牌社。</translation>
    </message>
    <message>
        <source>Too much is booked already. Call something off first.</source>
        <translation>預約太多了，請先取消一項。</translation>
    </message>
    <message>
        <source>That is too many changes. Try again later.</source>
        <translation>變更太頻繁，請稍後再試。</translation>
    </message>
    <message>
        <source>That club is full, with {members} members.</source>
        <translation>那個牌社已滿 {members} 人。</translation>
    </message>
    <message>
        <source>That event is full, with {entrants} players.</source>
        <translation>那場賽事已滿 {entrants} 人。</translation>
    </message>
    <message>
        <source>That time has passed, or is too far ahead.</source>
        <translation>那個時間已經過了，或是太久以後。</translation>
    </message>
    <message>
        <source>People are at that table now.</source>
        <translation>那一桌現在有人。</translation>
    </message>
    <message>
        <source>It is too late for that event.</source>
        <translation>那場賽事已經截止。</translation>
    </message>
    <message>
        <source>The server no longer keeps that deal.</source>
        <translation>伺服器已不再保存那一局。</translation>
    </message>
    <message>
        <source>Those rules need a newer version of Big 2.</source>
        <translation>這套規則需要較新的版本。</translation>
    </message>
    <message>
        <source>Unplayed cards, and any extra cost of them, are hidden until all tables finish.</source>
        <translation>所有牌桌打完之前，沒出的牌和它們的額外罰分不會公開。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>Duplicate event</source>
        <translation>複式賽</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>牌社牌桌</translation>
    </message>
    <message>
        <source>Coming: {count}</source>
        <translation>{count} 人參加</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>現已開放</translation>
    </message>
    <message>
        <source>Not begun yet</source>
        <translation>尚未開始</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>最終排名</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>第 {round}/{rounds} 回合</translation>
    </message>
    <message>
        <source>This link does not work</source>
        <translation>這個連結無效</translation>
    </message>
    <message>
        <source>Ask the club for its latest link.</source>
        <translation>請向牌社索取最新的連結。</translation>
    </message>
    <message>
        <source>Too many requests</source>
        <translation>請求太頻繁</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>請一分鐘後再試。</translation>
    </message>
    <message>
        <source>It begins in {hours} h {minutes} min.</source>
        <translation>還有 {hours} 小時 {minutes} 分鐘開始。</translation>
    </message>
    <message>
        <source>It begins in {days} d {hours} h {minutes} min.</source>
        <translation>還有 {days} 天 {hours} 小時 {minutes} 分鐘開始。</translation>
    </message>
    <message>
        <source>This link leads to the table from {minutes} minutes before that.</source>
        <translation>開始前 {minutes} 分鐘起，就能用這個連結入座。</translation>
    </message>
    <message>
        <source>{name} is booked</source>
        <translation>「{name}」已預約</translation>
    </message>
    <message>
        <source>Rounds: {rounds} · Deals in each: {deals}</source>
        <translation>{rounds} 回合 · 每回合 {deals} 局</translation>
    </message>
    <message>
        <source>Season {number}</source>
        <translation>第 {number} 賽季</translation>
    </message>
    <message>
        <source>Since {day}</source>
        <translation>自 {day} 起</translation>
    </message>
    <message>
        <source>Until {day}</source>
        <translation>至 {day}</translation>
    </message>
    <message>
        <source>Ended on {day}</source>
        <translation>已於 {day} 結束</translation>
    </message>
    <message>
        <source>Matches: {matches} · Wins: {wins}</source>
        <translation>{matches} 場 · {wins} 勝</translation>
    </message>
    <message>
        <source>Events: {count}</source>
        <translation>賽事：{count}</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>主辦人</translation>
    </message>
    <message>
        <source>Deals played: {count}</source>
        <translation>已打 {count} 局</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>已到</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>未到</translation>
    </message>
    <message>
        <source>Left the event</source>
        <translation>已退出</translation>
    </message>
    <message>
        <source>Tables still playing: {count}</source>
        <translation>還有 {count} 桌沒打完</translation>
    </message>
    <message>
        <source>The next round begins in {seconds} s.</source>
        <translation>下一回合 {seconds} 秒後開始。</translation>
    </message>
    <message>
        <source>Waiting for players to come back.</source>
        <translation>等待玩家回來。</translation>
    </message>
    <message>
        <source>Be in Play online at the start, and you are taken to your seat.</source>
        <translation>開賽時留在「線上對戰」，就會自動入座。</translation>
    </message>
    <message>
        <source>It begins once {fewest} players are here. So far: {count}</source>
        <translation>{fewest} 人到齊就開始。目前：{count}</translation>
    </message>
    <message>
        <source>Round {round}, deal {deal}</source>
        <translation>第 {round} 回合第 {deal} 局</translation>
    </message>
    <message>
        <source>Table {table} · Score {score}</source>
        <translation>第 {table} 桌 · 得分 {score}</translation>
    </message>
    <message>
        <source>A bot played it</source>
        <translation>由電腦代打</translation>
    </message>
    <message>
        <source>These are the cards that the server fixed before the round.</source>
        <translation>這些正是伺服器在回合開始前定下的牌。</translation>
    </message>
    <message>
        <source>These are not the cards that the server fixed before the round.</source>
        <translation>這些不是伺服器在回合開始前定下的牌。</translation>
    </message>
</context>
<context>
    <name>ClubBookScreen</name>
    <message>
        <source>Plan an event</source>
        <translation>籌辦賽事</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>預約牌桌</translation>
    </message>
    <message>
        <source>Book it</source>
        <translation>預約</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>A week earlier</source>
        <translation>上一週</translation>
    </message>
    <message>
        <source>A week later</source>
        <translation>下一週</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>An hour earlier</source>
        <translation>提早一小時</translation>
    </message>
    <message>
        <source>15 minutes earlier</source>
        <translation>提早 15 分鐘</translation>
    </message>
    <message>
        <source>15 minutes later</source>
        <translation>延後 15 分鐘</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>延後一小時</translation>
    </message>
</context>
<context>
    <name>ClubDealScreen</name>
    <message>
        <source>The hands</source>
        <translation>各家手牌</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>你的牌</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>%1 號位</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>ClubEventScreen</name>
    <message>
        <source>Duplicate event</source>
        <translation>複式賽</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>取消預約</translation>
    </message>
    <message>
        <source>Leave the event</source>
        <translation>退出賽事</translation>
    </message>
    <message>
        <source>Enter the event</source>
        <translation>報名參賽</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>重新連線中…</translation>
    </message>
    <message>
        <source>Choose a deal to see how the others played your cards.</source>
        <translation>選一局，看看其他人怎麼打你的牌。</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>供 8 至 64 位成員參加。每桌打同樣的牌，你的成績會和拿同一手牌的人比較。</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Call the event off?</source>
        <translation>取消這場賽事？</translation>
    </message>
    <message>
        <source>No more rounds begin. Those that have begun still count.</source>
        <translation>不會再開新回合。已開始的回合仍然計分。</translation>
    </message>
    <message>
        <source>It is taken out of the club’s diary.</source>
        <translation>它會從牌社的行程中移除。</translation>
    </message>
</context>
<context>
    <name>ClubStandingsScreen</name>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Change %1’s membership</source>
        <translation>變更%1的成員身分</translation>
    </message>
    <message>
        <source>The season before</source>
        <translation>上一個賽季</translation>
    </message>
    <message>
        <source>The season after</source>
        <translation>下一個賽季</translation>
    </message>
    <message>
        <source>A match of four gives 3, 2, 1 and 0 points by place. An event gives its winner 3 for each round.</source>
        <translation>四人比賽依名次得 3、2、1、0 分。賽事冠軍每回合得 3 分。</translation>
    </message>
    <message>
        <source>Begin a new season</source>
        <translation>開始新賽季</translation>
    </message>
    <message>
        <source>Everybody starts again from no points. The standings so far are kept.</source>
        <translation>所有人從零分重新開始。先前的排名會保留。</translation>
    </message>
</context>
<context>
    <name>ClubTermsScreen</name>
    <message>
        <source>Start a club</source>
        <translation>成立牌社</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>名稱與規則</translation>
    </message>
    <message>
        <source>Start the club</source>
        <translation>成立牌社</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>The first season</source>
        <translation>第一個賽季</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>出牌限時</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>The club’s name</source>
        <translation>牌社名稱</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自訂規則</translation>
    </message>
    <message>
        <source>Choose other rules</source>
        <translation>改用其他規則</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>規則：%1</translation>
    </message>
</context>
<context>
    <name>ClubsSheet</name>
    <message>
        <source>My clubs</source>
        <translation>我的牌社</translation>
    </message>
    <message>
        <source>A club has its own house rules, a diary of tables and events, and a league. Start one, or use the invite that an organiser sent you.</source>
        <translation>牌社有自己的規則、牌局與賽事行程，還有聯賽。成立一個，或使用主辦人給你的邀請。</translation>
    </message>
    <message>
        <source>Start a club</source>
        <translation>成立牌社</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>使用邀請</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>名稱與規則</translation>
    </message>
    <message>
        <source>Replace the links</source>
        <translation>更換連結</translation>
    </message>
    <message>
        <source>Leave the club</source>
        <translation>退出牌社</translation>
    </message>
    <message>
        <source>Replace the club’s links?</source>
        <translation>更換牌社的連結？</translation>
    </message>
    <message>
        <source>The invite and the address of the standings that you have sent will stop working. Members stay.</source>
        <translation>已送出的邀請和排名網址將會失效。成員不受影響。</translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation>退出%1？</translation>
    </message>
    <message>
        <source>You need an invite to come back. When the last member leaves, the club and its standings are deleted.</source>
        <translation>需要邀請才能再加入。最後一位成員退出時，牌社和排名都會刪除。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Retry</source>
        <translation>重打</translation>
    </message>
    <message>
        <source>This was a retry. Your record is unchanged.</source>
        <translation>這是重打，不影響你的紀錄。</translation>
    </message>
    <message>
        <source>{move} empties your hand and takes the best place that is left.</source>
        <translation>{move}可以把牌出完，拿到剩下最好的名次。</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes one play less to get rid of.</source>
        <translation>{move}剩下的牌可以少一手出完。</translation>
    </message>
    <message>
        <source>It</source>
        <translation>這樣</translation>
    </message>
    <message>
        <source>{other} splits a pair: {cards}.</source>
        <translation>{other}拆了對子：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits a triple: {cards}.</source>
        <translation>{other}拆了三條：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your only straight: {cards}.</source>
        <translation>{other}拆了唯一的順子：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your only flush: {cards}.</source>
        <translation>{other}拆了唯一的同花：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your only full house: {cards}.</source>
        <translation>{other}拆了唯一的葫蘆：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your four of a kind: {cards}.</source>
        <translation>{other}拆了鐵支：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your straight flush: {cards}.</source>
        <translation>{other}拆了同花順：{cards}。</translation>
    </message>
    <message>
        <source>{move} empties your hand and wins the deal.</source>
        <translation>{move}能把牌出完，贏下這局。</translation>
    </message>
    <message>
        <source>{move} lets you win, whatever the others hold.</source>
        <translation>{move}能穩贏，不管別人拿什麼牌。</translation>
    </message>
    <message>
        <source>{move} gets you the best place that is left, whatever the others hold.</source>
        <translation>不管別人有什麼牌，{move}都能讓你拿到剩下最好的名次。</translation>
    </message>
    <message>
        <source>{move} leads several cards, and {name} has only one.</source>
        <translation>{move}一次出多張，而{name}只剩一張，跟不了。</translation>
    </message>
    <message>
        <source>{move} is your highest single, and {name} has one card.</source>
        <translation>{name}只剩一張，{move}是用最大的單張擋住。</translation>
    </message>
    <message>
        <source>{move} gets in the way of {name}, who is about to go out.</source>
        <translation>{move}擋住了快出完的{name}。</translation>
    </message>
    <message>
        <source>{move} fights for the lead: no unseen card is higher but {cards}.</source>
        <translation>{move}是在搶先手：沒看到的牌只有 {cards} 更大。</translation>
    </message>
    <message>
        <source>{move} cannot be beaten, so you lead next.</source>
        <translation>{move}沒人壓得過，接下來由你先出。</translation>
    </message>
    <message>
        <source>{move} takes you below {count} cards, where each card costs less if you lose.</source>
        <translation>{move}能讓手牌少於 {count} 張，萬一輸了，每張罰得比較少。</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it doubles your penalty.</source>
        <translation>{move}及時用掉 2：留在手上罰分會加倍。</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it costs {count} cards.</source>
        <translation>{move}及時用掉 2：留在手上會算 {count} 張。</translation>
    </message>
    <message>
        <source>{move} scores more, for no one simple reason.</source>
        <translation>{move}得分較高，但沒有單一簡單的原因。</translation>
    </message>
    <message>
        <source>{move} gets rid of {cards}, which fits none of your combinations.</source>
        <translation>{move}能出掉湊不成牌型的 {cards}。</translation>
    </message>
    <message>
        <source>{move} uses the lead to get rid of something low.</source>
        <translation>{move}趁先手打掉小牌。</translation>
    </message>
    <message>
        <source>{move} gets rid of {count} cards at once.</source>
        <translation>{move}一次就出掉 {count} 張。</translation>
    </message>
    <message>
        <source>It is your lowest answer.</source>
        <translation>這是壓得過的牌裡最小的。</translation>
    </message>
    <message>
        <source>It keeps to the fewest plays that empty your hand.</source>
        <translation>這樣仍能用最少的手數把牌出完。</translation>
    </message>
    <message>
        <source>You have nothing that you may play on this.</source>
        <translation>你沒有可以跟的牌。</translation>
    </message>
    <message>
        <source>Any answer would break up a combination.</source>
        <translation>不管怎麼跟，都得拆牌。</translation>
    </message>
    <message>
        <source>Any answer would cost you a king, an ace or a 2.</source>
        <translation>不管怎麼跟，都得用掉 K、A 或 2。</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes {count} fewer plays to get rid of.</source>
        <translation>{move}剩下的牌可以少 {count} 手出完。</translation>
    </message>
    <message>
        <source>{move} keeps {cards} for later.</source>
        <translation>{move}能把 {cards} 留到後面。</translation>
    </message>
    <message>
        <source>{other} is easier to beat.</source>
        <translation>{other}比較容易被壓。</translation>
    </message>
    <message>
        <source>{move} gets rid of a card, and a pass does not.</source>
        <translation>{move}能出掉一張牌，喊過就一張也沒少。</translation>
    </message>
    <message>
        <source>Your earlier play</source>
        <translation>你上次的出法</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>你的出法</translation>
    </message>
</context>
<context>
    <name>CoachScreen</name>
    <message>
        <source>Coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <translation>解一題</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>擋牌</translation>
    </message>
    <message>
        <source>A rival is nearly out</source>
        <translation>對手快出完了</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>過還是出</translation>
    </message>
    <message>
        <source>You can answer. Should you?</source>
        <translation>跟得上，但該跟嗎？</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>拆還是留</translation>
    </message>
    <message>
        <source>Is the combination worth it?</source>
        <translation>這個牌型值得留嗎？</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>必勝殘局</translation>
    </message>
    <message>
        <source>Go out, whatever they hold</source>
        <translation>不管對手有什麼都能出完</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失誤</translation>
    </message>
    <message>
        <source>Find the move that you missed</source>
        <translation>找出你錯過的打法</translation>
    </message>
    <message>
        <source>Your results, and every deal to review</source>
        <translation>你的成績，每局都能覆盤</translation>
    </message>
    <message>
        <source>History</source>
        <translation>戰績</translation>
    </message>
</context>
<context>
    <name>CodeEntry</name>
    <message>
        <source>Got a code?</source>
        <translation>有挑戰碼嗎？</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>挑戰碼</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Paste the code, or the whole message that it came in. Your friends’ challenges and replies will be listed here.</source>
        <translation>貼上代碼或整則訊息。朋友的挑戰和回覆會列在這裡。</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Join with a code</source>
        <translation>用代碼加入</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Code or address</source>
        <translation>代碼或位址</translation>
    </message>
    <message>
        <source>The code is on the host’s screen. An address works too, with or without its port.</source>
        <translation>代碼在桌主的畫面上。也可以輸入位址，連接埠可加可不加。</translation>
    </message>
</context>
<context>
    <name>Company</name>
    <message>
        <source>Who is on</source>
        <translation>誰在線上</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>This season is over. Matches count again once an organiser begins the next.</source>
        <translation>本賽季已結束。主辦人開始新賽季後，比賽才會再計分。</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>第一名等你來拿</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ContactActions</name>
    <message>
        <source>Block</source>
        <translation>封鎖</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>解除封鎖</translation>
    </message>
    <message>
        <source>You will not hear them or be seated with them again, and they cannot invite you. They are not told. A match that is on carries on.</source>
        <translation>你不會再看到對方的發言，也不會再同桌，對方也無法邀請你。對方不會收到通知。進行中的對局會繼續。</translation>
    </message>
    <message>
        <source>Blocked. You will not be seated together again.</source>
        <translation>已封鎖。你們不會再被安排同桌。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>檢舉</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>檢舉 %1</translation>
    </message>
    <message>
        <source>You are friends on Facebook.</source>
        <translation>你們是 Facebook 好友。</translation>
    </message>
    <message>
        <source>Add as a friend</source>
        <translation>加為好友</translation>
    </message>
    <message>
        <source>Accept the friend request</source>
        <translation>接受好友邀請</translation>
    </message>
    <message>
        <source>Withdraw the friend request</source>
        <translation>收回好友邀請</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Remove from friends</source>
        <translation>移除好友</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>要封鎖 %1 嗎？</translation>
    </message>
</context>
<context>
    <name>ContactRow</name>
    <message>
        <source>Invited</source>
        <translation>已邀請</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>解除封鎖</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消靜音</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>Ask for a rematch</source>
        <translation>邀請再玩一場</translation>
    </message>
</context>
<context>
    <name>CopyAction</name>
    <message>
        <source>Now paste it into a chat</source>
        <translation>可以貼到聊天室了</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
</context>
<context>
    <name>CoursePanel</name>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>每一輪你的預期得分。拖曳即可重播。</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Over to %1</source>
        <translation>交給%1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>我是%1：看牌</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>你上次出牌之後</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>其他人請別看。</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>See the verdict</source>
        <translation>看結果</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Can a friend do better?</source>
        <translation>朋友能打得更好嗎？</translation>
    </message>
    <message>
        <source>Waiting for your try</source>
        <translation>等你來打</translation>
    </message>
    <message>
        <source>Send this code. Your friend gets your cards and your opponents.</source>
        <translation>傳送這個代碼，朋友會拿到你的牌和你的對手。</translation>
    </message>
    <message>
        <source>Play your friend’s cards, with no hints or undo.</source>
        <translation>打朋友的那手牌，不能提示或悔牌。</translation>
    </message>
    <message>
        <source>Your friend had a hint or an undo.</source>
        <translation>朋友用過提示或悔牌。</translation>
    </message>
    <message>
        <source>Can you beat Hard?</source>
        <translation>能贏過「困難」嗎？</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>還沒打完</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放棄</translation>
    </message>
    <message>
        <source>A new deal comes tomorrow.</source>
        <translation>明天會有新的一局。</translation>
    </message>
    <message>
        <source>Everyone with your rules gets these cards. One try, with no hints or undo.</source>
        <translation>使用相同規則的人都拿這手牌。只有一次機會，不能提示或悔牌。</translation>
    </message>
    <message>
        <source>Level with Hard</source>
        <translation>與「困難」打平</translation>
    </message>
    <message>
        <source>Ahead of Hard by {points}</source>
        <translation>領先「困難」{points} 分</translation>
    </message>
    <message>
        <source>Behind Hard by {points}</source>
        <translation>落後「困難」{points} 分</translation>
    </message>
    <message>
        <source>Level with your friend</source>
        <translation>與朋友打平</translation>
    </message>
    <message>
        <source>Ahead of your friend by {points}</source>
        <translation>領先朋友 {points} 分</translation>
    </message>
    <message>
        <source>Behind your friend by {points}</source>
        <translation>落後朋友 {points} 分</translation>
    </message>
    <message>
        <source>Hard scored {points} with the same cards.</source>
        <translation>「困難」電腦用同一手牌得 {points} 分。</translation>
    </message>
    <message>
        <source>Your friend scored {points} with the same cards.</source>
        <translation>朋友用同一手牌得 {points} 分。</translation>
    </message>
    <message>
        <source>Streak: {days}</source>
        <translation>連續 {days} 天</translation>
    </message>
    <message>
        <source>Big 2 deal of the day, {date}</source>
        <translation>大老二每日一局 {date}</translation>
    </message>
    <message>
        <source>I played your Big 2 challenge.</source>
        <translation>我打完你的大老二挑戰了。</translation>
    </message>
    <message>
        <source>Can you beat my Big 2 score with the same cards?</source>
        <translation>大老二：同一手牌，你能贏過我嗎？</translation>
    </message>
    <message>
        <source>Paste this under Deal of the day, then Challenges:</source>
        <translation>到「每日一局」的「挑戰」貼上：</translation>
    </message>
    <message>
        <source>There is no challenge code here. One begins with {prefix}-.</source>
        <translation>找不到挑戰碼。挑戰碼以 {prefix}- 開頭。</translation>
    </message>
    <message>
        <source>This challenge code is mistyped or cut short. Copy it again, all of it.</source>
        <translation>這個挑戰碼有誤或不完整。請重新完整複製。</translation>
    </message>
    <message>
        <source>This is a code for house rules, not for a challenge.</source>
        <translation>這是規則代碼，不是挑戰碼。</translation>
    </message>
    <message>
        <source>This challenge needs a newer version of Big 2.</source>
        <translation>這個挑戰需要較新版本的大老二。</translation>
    </message>
    <message>
        <source>This text is too long. Paste only the code.</source>
        <translation>文字太長。請只貼上代碼。</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑戰</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Deal of the day</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑戰</translation>
    </message>
    <message>
        <source>Continue today’s deal</source>
        <translation>繼續今天這一局</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>挑戰今天這局</translation>
    </message>
    <message>
        <source>Copy today’s result</source>
        <translation>複製今天的成績</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑戰朋友</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Your data was copied, checked and moved.</source>
        <translation>你的資料已複製、核對並搬移完成。</translation>
    </message>
    <message>
        <source>Your data is already there.</source>
        <translation>你的資料已經在那裡了。</translation>
    </message>
    <message>
        <source>{folder} already holds Big 2 data. Start Big 2 again to use it. Your matches and house rules will be added to it.</source>
        <translation>{folder} 裡已經有 Big 2 的資料。重新開啟 Big 2 就會改用它，你的比賽和自訂規則也會併進去。</translation>
    </message>
    <message>
        <source>There is no room in {folder}. Nothing was moved.</source>
        <translation>{folder} 的空間不足，沒有搬移任何資料。</translation>
    </message>
    <message>
        <source>Big 2 cannot write in {folder}. Nothing was moved.</source>
        <translation>Big 2 無法寫入 {folder}，沒有搬移任何資料。</translation>
    </message>
    <message>
        <source>The copy in {folder} did not match your data, so that drive may be faulty. Nothing was moved.</source>
        <translation>{folder} 裡的副本和你的資料不一致，那個磁碟可能故障了。沒有搬移任何資料。</translation>
    </message>
    <message>
        <source>Choose a folder outside Big 2’s own folders. Nothing was moved.</source>
        <translation>請選擇 Big 2 本身資料夾以外的資料夾。沒有搬移任何資料。</translation>
    </message>
</context>
<context>
    <name>DataChooser</name>
    <message>
        <source>Choose a folder or drive for your data</source>
        <translation>選擇要存放資料的資料夾或磁碟</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message>
        <source>Your data</source>
        <translation>你的資料</translation>
    </message>
    <message>
        <source>New matches are kept on this computer until Big 2 starts with this folder in reach:</source>
        <translation>新的比賽會先存在這台電腦，直到 Big 2 啟動時找得到這個資料夾：</translation>
    </message>
    <message>
        <source>Your matches, house rules and settings are kept in:</source>
        <translation>你的比賽、自訂規則和設定存放在：</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>搬移中…</translation>
    </message>
    <message>
        <source>Move my data</source>
        <translation>搬移我的資料</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>使用預設資料夾</translation>
    </message>
</context>
<context>
    <name>DecidersControl</name>
    <message>
        <source>In each run, tap the card whose suit breaks a tie.</source>
        <translation>在每種順子裡，點選平手時要比花色的那張牌。</translation>
    </message>
    <message>
        <source>Deciding card of %1</source>
        <translation>%1 的關鍵牌</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
    <message>
        <source>Scores %1 on average</source>
        <extracomment>A move&apos;s expected score for the deal.</extracomment>
        <translation>平均得 %1 分</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>你的選擇</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>The coach’s choice</source>
        <translation>教練的選擇</translation>
    </message>
    <message>
        <source>Play both moves out</source>
        <translation>兩種打法都打到底</translation>
    </message>
</context>
<context>
    <name>Diary</name>
    <message>
        <source>Coming up</source>
        <translation>即將舉行</translation>
    </message>
    <message>
        <source>Nothing is booked yet. Every match at a club table counts in the season, with bots or without.</source>
        <translation>目前沒有預約。牌社牌桌的每場比賽都計入賽季，有沒有電腦都一樣。</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>預約牌桌</translation>
    </message>
    <message>
        <source>Plan an event</source>
        <translation>籌辦賽事</translation>
    </message>
    <message>
        <source>Past events</source>
        <translation>過往賽事</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>規則：%1</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>Evening</name>
    <message>
        <source>Your guests will have to leave too.</source>
        <translation>你的牌友也都得離開。</translation>
    </message>
    <message>
        <source>The match ends here for everybody. Finished deals count.</source>
        <translation>這場會就此結束，已打完的局照算。</translation>
    </message>
    <message>
        <source>This match is rated, so hints, removing a player and closing wait for its end.</source>
        <translation>這場比賽計算積分，結束後才能給提示、移除玩家或關閉牌桌。</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已離開</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>馬上回來</translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Number {place} in the queue</source>
        <translation>排第 {place} 位</translation>
    </message>
    <message>
        <source>The table in the middle</source>
        <translation>中間的牌桌</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>觀戰中</translation>
    </message>
    <message>
        <source>Has hints</source>
        <translation>有提示</translation>
    </message>
    <message>
        <source>You play the next deal</source>
        <translation>下一局輪到你上場</translation>
    </message>
    <message>
        <source>You are next in</source>
        <translation>下一位是你</translation>
    </message>
    <message>
        <source>You are number {place} in the queue</source>
        <translation>你排第 {place} 位</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>你正在觀戰</translation>
    </message>
    <message>
        <source>Next in: {name}</source>
        <translation>下一位：{name}</translation>
    </message>
    <message>
        <source>You come in for {leaver} at the next deal.</source>
        <translation>下一局由你接替{leaver}。</translation>
    </message>
    <message>
        <source>{name} comes in for you at the next deal.</source>
        <translation>下一局由{name}接替你。</translation>
    </message>
    <message>
        <source>{name} comes in for {leaver} at the next deal.</source>
        <translation>下一局由{name}接替{leaver}。</translation>
    </message>
    <message>
        <source>Same seats</source>
        <translation>固定位子</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>輪流讓位</translation>
    </message>
    <message>
        <source>Loser out</source>
        <translation>輸家讓位</translation>
    </message>
    <message>
        <source>Players keep their seats. Whoever comes late takes a bot’s, or watches.</source>
        <translation>玩家不用讓位。晚到的人會接替電腦，或是觀戰。</translation>
    </message>
    <message>
        <source>After each deal, one seat after another goes to the next in line.</source>
        <translation>每局之後，各個位子輪流讓給排第一的人。</translation>
    </message>
    <message>
        <source>After each deal, its loser makes way for the next in line.</source>
        <translation>每局之後，輸最多的人讓位給排第一的人。</translation>
    </message>
    <message>
        <source>A bot plays your seat until you are back.</source>
        <translation>電腦會替你出牌，直到你回來。</translation>
    </message>
    <message>
        <source>You keep your place, and others go ahead until you are back.</source>
        <translation>你的順位會保留，你回來之前其他人會先上。</translation>
    </message>
    <message>
        <source>You have paused the table. No clock runs.</source>
        <translation>你暫停了牌局，計時已停止。</translation>
    </message>
    <message>
        <source>The host has paused the table. No clock runs.</source>
        <translation>桌主暫停了牌局，計時已停止。</translation>
    </message>
    <message>
        <source>Level at the top</source>
        <translation>並列第一</translation>
    </message>
    <message>
        <source>{name} is ahead</source>
        <translation>{name}領先</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name}是今晚的贏家</translation>
    </message>
    <message>
        <source>Best in this match: {names}, with {points}.</source>
        <translation>本場最高分：{names}，{points}。</translation>
    </message>
    <message>
        <source>{payer} → {payee}: {points}</source>
        <translation>{payer} → {payee}：{points}</translation>
    </message>
    <message>
        <source>The fewest transfers of points that leave everybody even.</source>
        <translation>用最少的次數結清大家的分數。</translation>
    </message>
    <message>
        <source>Under these rules, nobody pays anybody.</source>
        <translation>依這套規則，大家不用互相結算。</translation>
    </message>
    <message>
        <source>Everybody is even.</source>
        <translation>大家都打平。</translation>
    </message>
    <message>
        <source>The bots together: {points}</source>
        <translation>電腦合計：{points}</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>結算</translation>
    </message>
</context>
<context>
    <name>ExcuseButtons</name>
    <message>
        <source>Let a bot play for %1</source>
        <translation>讓電腦替%1出牌</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Copy the link</source>
        <translation>複製連結</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>存成 CSV</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Save as CSV</source>
        <translation>存成 CSV</translation>
    </message>
</context>
<context>
    <name>FindRulesScreen</name>
    <message>
        <source>Find my rules</source>
        <translation>找出我的規則</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>已答 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用這套規則</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不確定</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>May you play these on the cards on the table?</source>
        <translation>這手牌可以壓桌上的牌嗎？</translation>
    </message>
    <message>
        <source>May you play these on the highest card of all?</source>
        <translation>連最大的那張牌也可以這樣壓嗎？</translation>
    </message>
    <message>
        <source>You passed earlier in this trick. May you still play this card?</source>
        <translation>你這一輪喊過了，還能再出嗎？</translation>
    </message>
    <message>
        <source>May these three be played on their own?</source>
        <translation>這三張可以單獨出嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>可以</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不可以</translation>
    </message>
    <message>
        <source>Diamonds low, spades high</source>
        <translation>方塊最小，黑桃最大</translation>
    </message>
    <message>
        <source>Clubs low, spades high</source>
        <translation>梅花最小，黑桃最大</translation>
    </message>
    <message>
        <source>Clubs low, diamonds high</source>
        <translation>梅花最小，方塊最大</translation>
    </message>
    <message>
        <source>How do the suits go, from lowest to highest?</source>
        <translation>花色從小到大怎麼排？</translation>
    </message>
    <message>
        <source>Which is the highest straight?</source>
        <translation>哪一個順子最大？</translation>
    </message>
    <message>
        <source>We count the cards left</source>
        <translation>數剩下的牌</translation>
    </message>
    <message>
        <source>We play on for second place</source>
        <translation>繼續爭第二名</translation>
    </message>
    <message>
        <source>Somebody plays their last card. What happens next?</source>
        <translation>有人出了最後一張牌，接下來呢？</translation>
    </message>
</context>
<context>
    <name>FinderOutcome</name>
    <message>
        <source>With nothing to go on, start from</source>
        <translation>沒有線索，可以先玩</translation>
    </message>
    <message>
        <source>Your rules are nearest to</source>
        <translation>你的規則最接近</translation>
    </message>
    <message>
        <source>Your answers match</source>
        <translation>你的答案符合</translation>
    </message>
    <message>
        <source>Changed for you: %1</source>
        <translation>已為你修改：%1</translation>
    </message>
</context>
<context>
    <name>FriendCode</name>
    <message>
        <source>Your friend code</source>
        <translation>你的好友代碼</translation>
    </message>
    <message>
        <source>Whoever enters it becomes your friend, and sees when you are online.</source>
        <translation>輸入這個代碼的人會成為你的好友，並看到你何時在線上。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>複製連結</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>取得新代碼</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>要更換代碼嗎？</translation>
    </message>
    <message>
        <source>The old code stops working. Your friends stay.</source>
        <translation>舊代碼會失效，你的好友不受影響。</translation>
    </message>
</context>
<context>
    <name>FriendRequest</name>
    <message>
        <source>%1 wants to be your friend.</source>
        <translation>%1 想加你為好友。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
</context>
<context>
    <name>FriendsScreen</name>
    <message>
        <source>Bring your friends</source>
        <translation>找朋友一起玩</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>還沒有人</translation>
    </message>
    <message>
        <source>Nobody is blocked or muted</source>
        <translation>沒有封鎖或靜音任何人</translation>
    </message>
    <message>
        <source>Send a friend your code, or enter theirs. You can also add the people you have played with.</source>
        <translation>把你的代碼傳給朋友，或輸入對方的代碼。你也可以加一起玩過的人。</translation>
    </message>
    <message>
        <source>None of your Facebook friends plays here yet.</source>
        <translation>你的 Facebook 好友都還沒在這裡玩。</translation>
    </message>
    <message>
        <source>The people you play with on this server will be listed here.</source>
        <translation>在這個伺服器跟你玩過的人會列在這裡。</translation>
    </message>
    <message>
        <source>To mute, block or report somebody, tap their picture at a table.</source>
        <translation>想靜音、封鎖或檢舉某人，請在牌桌點一下對方的頭像。</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀請好友</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Find Facebook friends</source>
        <translation>尋找 Facebook 好友</translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>加好友</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已封鎖</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>重新連線中…</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>代碼或連結</translation>
    </message>
    <message>
        <source>Your friend finds their code under Friends.</source>
        <translation>你的朋友可以在「好友」找到自己的代碼。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>GuestTools</name>
    <message>
        <source>Get a recovery code</source>
        <translation>取得復原碼</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>更改名字</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>在另一台裝置使用</translation>
    </message>
    <message>
        <source>Replace your recovery code</source>
        <translation>更換復原碼</translation>
    </message>
    <message>
        <source>This is your name on this server, on all your devices.</source>
        <translation>這是你在這個伺服器的名字，所有裝置通用。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>要更換代碼嗎？</translation>
    </message>
    <message>
        <source>The recovery code that you have now stops working.</source>
        <translation>你現有的復原碼會失效。</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>取得新代碼</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Missing sure wins</source>
        <translation>錯過必勝</translation>
    </message>
    <message>
        <source>Letting rivals out</source>
        <translation>放走對手</translation>
    </message>
    <message>
        <source>Answering too often</source>
        <translation>太常跟牌</translation>
    </message>
    <message>
        <source>Passing too often</source>
        <translation>太常喊過</translation>
    </message>
    <message>
        <source>Breaking up combinations</source>
        <translation>亂拆牌型</translation>
    </message>
    <message>
        <source>Clinging to combinations</source>
        <translation>捨不得拆牌</translation>
    </message>
    <message>
        <source>Spending high cards early</source>
        <translation>太早出大牌</translation>
    </message>
    <message>
        <source>Hoarding high cards</source>
        <translation>死守大牌</translation>
    </message>
    <message>
        <source>Leading the wrong group</source>
        <translation>先出錯牌</translation>
    </message>
    <message>
        <source>Near the end, count what can still beat you.</source>
        <translation>快結束時，算算還有什麼牌壓得過你。</translation>
    </message>
    <message>
        <source>Against one or two cards, play high, or play more cards than they hold.</source>
        <translation>對手只剩一兩張時，要出大牌，或出比他手上更多的張數。</translation>
    </message>
    <message>
        <source>Pass when an answer would spoil your plan.</source>
        <translation>跟牌會打亂計畫時，就喊過。</translation>
    </message>
    <message>
        <source>A card that fits now may never fit again.</source>
        <translation>現在出得掉的牌，之後未必還有機會。</translation>
    </message>
    <message>
        <source>Before you play, count the plays that your hand will still need.</source>
        <translation>出牌前，先算算剩下的牌還要出幾手。</translation>
    </message>
    <message>
        <source>A combination is worth little if you never get the lead for it.</source>
        <translation>拿不到出牌權，再好的牌型也沒用。</translation>
    </message>
    <message>
        <source>Keep aces and 2s until you have a use for the lead.</source>
        <translation>A 和 2 留到需要出牌權時再出。</translation>
    </message>
    <message>
        <source>Take the lead while there is still time to use it.</source>
        <translation>趁還來得及，把出牌權搶過來。</translation>
    </message>
    <message>
        <source>Lead what is hardest to play later, or a size that you can win back.</source>
        <translation>先出之後最難出的牌，或你收得回來的張數。</translation>
    </message>
    <message>
        <source>Seen in {seen} of {deals} deals. It costs {points} points a deal.</source>
        <translation>{deals} 局中有 {seen} 局出現，每局損失 {points} 分。</translation>
    </message>
    <message>
        <source>No fault of yours comes up often enough to be a habit.</source>
        <translation>你的失誤都不常出現，還稱不上習慣。</translation>
    </message>
    <message>
        <source>The coach names your two costliest habits. Deals to go: {count}.</source>
        <translation>教練會指出你最失分的兩個習慣。還差 {count} 局。</translation>
    </message>
</context>
<context>
    <name>HabitsPanel</name>
    <message>
        <source>Your habits</source>
        <translation>你的習慣</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translation>做題練習</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Play</source>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Play {play}</source>
        <translation>出{play}</translation>
    </message>
    <message>
        <source>You cannot beat it, so you pass</source>
        <translation>壓不過，自動喊過</translation>
    </message>
    <message>
        <source>Hint: play these.</source>
        <translation>提示：出這些牌。</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>提示：過。</translation>
    </message>
    <message>
        <source>You have a play selected. Pass again if you mean it</source>
        <translation>你已經選好牌了。真的要過，請再按一次</translation>
    </message>
    <message>
        <source>The table had a fault, and has gone back to its last saved move</source>
        <translation>牌桌出了問題，已回到最後儲存的一步</translation>
    </message>
    <message>
        <source>You have no play here: pass</source>
        <translation>沒有牌可以出，請按「過」</translation>
    </message>
    <message>
        <source>My order</source>
        <translation>自己排</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>依花色</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>依點數</translation>
    </message>
    <message>
        <source>By combo</source>
        <translation>依牌型</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}，已選取</translation>
    </message>
</context>
<context>
    <name>HandKeys</name>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>Left and right move between cards, Space selects, Enter plays and P passes.</source>
        <translation>左右鍵在牌之間移動，空白鍵選牌，Enter 出牌，P 喊過。</translation>
    </message>
</context>
<context>
    <name>HandTools</name>
    <message>
        <source>Change the sort. Now: %1</source>
        <translation>變更排序。目前：%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>理牌</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>自動過</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>說話</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>蓋牌</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <translation>蓋住我的牌</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Basics</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. Everyone else is penalised for the cards they still hold.</source>
        <translation>最先把牌出完的人就贏，其他人依手上剩下的牌罰分。</translation>
    </message>
    <message>
        <source>The leader plays any combination. In turn, each player beats it with as many cards, or passes. When everyone else has passed, the trick is over and whoever played last leads the next.</source>
        <translation>先出的人可以出任何牌型。接著大家輪流，用同樣張數、更大的牌壓過去，或是喊過。其他人都過了，這一輪就結束，下一輪由最後出牌的人先出。</translation>
    </message>
    <message>
        <source>The 3 is the lowest rank. The 2 is the highest, above the ace: that is the big two.</source>
        <translation>點數 3 最小，2 最大，比 A 還大，所以才叫大老二。</translation>
    </message>
    <message>
        <source>At every level, a bot sees only its own cards and what has been played. Bots never team up.</source>
        <translation>不論哪種難度，電腦都只看得到自己的牌和已經出過的牌，也絕不聯手。</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Ranks and suits</source>
        <translation>點數與花色</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>發牌</translation>
    </message>
    <message>
        <source>The bots play fair</source>
        <translation>電腦不作弊</translation>
    </message>
    <message>
        <source>Any card is a single, and two of one rank are a pair. Between pairs of the same rank, the one with the highest suit wins.</source>
        <translation>任何一張牌都是單張，兩張同點數的牌是對子。對子點數相同時，有最大花色的那一對贏。</translation>
    </message>
    <message>
        <source>These are the five-card hands, from weakest to strongest.</source>
        <translation>以下是五張的牌型，由小排到大。</translation>
    </message>
    <message>
        <source>A full house is three of one rank and two of another. Only the three count.</source>
        <translation>葫蘆是三張同點數的牌加一個對子，只比那三張的大小。</translation>
    </message>
    <message>
        <source>Small plays</source>
        <translation>基本牌型</translation>
    </message>
    <message>
        <source>Five-card hands</source>
        <translation>五張牌型</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>順子</translation>
    </message>
    <message>
        <source>Full house and four of a kind</source>
        <translation>葫蘆與鐵支</translation>
    </message>
    <message>
        <source>These runs do not count: {runs}.</source>
        <translation>這些不算順子：{runs}。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>1, the lowest</source>
        <translation>1（最小）</translation>
    </message>
    <message>
        <source>{place}, the highest</source>
        <translation>{place}（最大）</translation>
    </message>
    <message>
        <source>You may pass even when you could play, but not when you lead.</source>
        <translation>有牌可出也可以過，但輪到你先出時不能過。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>喊過</translation>
    </message>
    <message>
        <source>The last card</source>
        <translation>最後一張</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>罰分</translation>
    </message>
    <message>
        <source>Slide and stop</source>
        <translation>滑過再停下</translation>
    </message>
    <message>
        <source>Let go at speed to sort by rank, suit or combination.</source>
        <translation>快速撥開手指，依點數、花色或牌型排序。</translation>
    </message>
    <message>
        <source>Moves a card. Beside its fellows, it makes a group.</source>
        <translation>移動一張牌。放在能搭配的牌旁邊，就成為一組。</translation>
    </message>
    <message>
        <source>Tap a group’s tab</source>
        <translation>點一下牌組的標籤</translation>
    </message>
    <message>
        <source>Selects the group. Swipe up from the tab to play it.</source>
        <translation>選取整組牌。從標籤往上滑就能出牌。</translation>
    </message>
    <message>
        <source>A deal, scored</source>
        <translation>計分範例</translation>
    </message>
    <message>
        <source>Play all your cards as soon as you can. The others play on for the places that are left, and an earlier place scores more.</source>
        <translation>儘快把牌出完。其他人繼續爭剩下的名次，名次越前面得分越高。</translation>
    </message>
    <message>
        <source>Playing on for places</source>
        <translation>繼續爭名次</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>比賽</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>點一下</translation>
    </message>
    <message>
        <source>Selects a card, or puts it back.</source>
        <translation>選一張牌，或把它放回去。</translation>
    </message>
    <message>
        <source>Swipe up</source>
        <translation>往上滑</translation>
    </message>
    <message>
        <source>Plays the selection, or the card under your finger.</source>
        <translation>打出選好的牌，或手指按著的那張。</translation>
    </message>
    <message>
        <source>Selects every card that you cross.</source>
        <translation>滑過的牌都會選起來。</translation>
    </message>
    <message>
        <source>Flick sideways</source>
        <translation>左右快撥</translation>
    </message>
    <message>
        <source>Hold and drag</source>
        <translation>按住拖曳</translation>
    </message>
    <message>
        <source>Tap a chip</source>
        <translation>點牌型按鈕</translation>
    </message>
    <message>
        <source>Steps through your legal plays of that kind.</source>
        <translation>輪流選出這種牌型裡能出的牌。</translation>
    </message>
    <message>
        <source>Move between your cards. With Shift, carry the card along.</source>
        <translation>在手牌之間移動。按住 Shift 可以帶著牌一起移。</translation>
    </message>
    <message>
        <source>Space or ↑</source>
        <translation>空白鍵或 ↑</translation>
    </message>
    <message>
        <source>Select the card, or put it back.</source>
        <translation>選這張牌，或把它放回去。</translation>
    </message>
    <message>
        <source>Backspace or ↓</source>
        <translation>Backspace 或 ↓</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>取消選牌。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the selection.</source>
        <translation>打出選好的牌。</translation>
    </message>
    <message>
        <source>Step through the plays of that chip.</source>
        <translation>輪流選出那個牌型按鈕能出的牌。</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>喊過。</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>看提示。</translation>
    </message>
    <message>
        <source>Sort your hand.</source>
        <translation>排序手牌。</translation>
    </message>
    <message>
        <source>Select the next group.</source>
        <translation>選取下一組牌。</translation>
    </message>
    <message>
        <source>Undo your last move.</source>
        <translation>收回你的上一手。</translation>
    </message>
    <message>
        <source>List this deal’s plays.</source>
        <translation>列出本局出牌紀錄。</translation>
    </message>
    <message>
        <source>Show the cards seen.</source>
        <translation>顯示記牌表。</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>顯示分數。</translation>
    </message>
    <message>
        <source>Show the other people at the table.</source>
        <translation>顯示牌桌上的其他人。</translation>
    </message>
    <message>
        <source>Open the menu, or go back.</source>
        <translation>開啟選單，或返回。</translation>
    </message>
    <message>
        <source>Move to the next button.</source>
        <translation>移到下一個按鈕。</translation>
    </message>
    <message>
        <source>Show this list.</source>
        <translation>顯示這份清單。</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>全螢幕。</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>觸控與滑鼠</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>邊玩邊學</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章節</translation>
    </message>
    <message>
        <source>Learn by playing a guided deal</source>
        <translation>跟著教學打一局</translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message>
        <source>Big 2</source>
        <translation>大老二</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有規則</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>每局勝率</translation>
    </message>
    <message>
        <source>Points per deal</source>
        <translation>每局得分</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <translation>無法開啟 {file}。</translation>
    </message>
    <message>
        <source>Imported. The match is first in your history.</source>
        <translation>已匯入，這場比賽排在戰績的最前面。</translation>
    </message>
    <message>
        <source>That match is already in your history.</source>
        <translation>這場比賽已經在你的戰績裡了。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未打完</translation>
    </message>
    <message>
        <source>Part of a match</source>
        <translation>部分比賽</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Hint used</source>
        <translation>用過提示</translation>
    </message>
    <message>
        <source>Undo used</source>
        <translation>用過悔牌</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>Deal {number}, won</source>
        <translation>第 {number} 局，獲勝</translation>
    </message>
    <message>
        <source>Accuracy {percent}</source>
        <translation>準確率 {percent}</translation>
    </message>
    <message>
        <source>That is too large to be a match, which takes {size} MB at most.</source>
        <translation>內容太大了，比賽紀錄最多只有 {size} MB。</translation>
    </message>
    <message>
        <source>There is no match in that text. One begins with “Big 2 match, format 1”.</source>
        <translation>這段文字裡沒有比賽紀錄。紀錄的開頭是「Big 2 match, format 1」。</translation>
    </message>
    <message>
        <source>That match needs a newer version of Big 2.</source>
        <translation>這場比賽需要較新版的 Big 2。</translation>
    </message>
    <message>
        <source>The match is cut short after line {line}.</source>
        <translation>比賽紀錄在第 {line} 行之後就中斷了。</translation>
    </message>
    <message>
        <source>Line {line} cannot be read.</source>
        <translation>無法讀取第 {line} 行。</translation>
    </message>
    <message>
        <source>The rules in line {line} cannot be read.</source>
        <translation>無法讀取第 {line} 行的規則。</translation>
    </message>
    <message>
        <source>The cards in line {line} cannot be read.</source>
        <translation>無法讀取第 {line} 行的牌。</translation>
    </message>
    <message>
        <source>The hand in line {line} could not have been dealt.</source>
        <translation>第 {line} 行的手牌不可能發得出來。</translation>
    </message>
    <message>
        <source>The move in line {line} is out of turn.</source>
        <translation>第 {line} 行的那一手沒有照順序出。</translation>
    </message>
    <message>
        <source>The move in line {line} breaks the rules.</source>
        <translation>第 {line} 行的那一手違反規則。</translation>
    </message>
    <message>
        <source>The scores in line {line} do not fit the moves.</source>
        <translation>第 {line} 行的分數和出牌過程對不起來。</translation>
    </message>
    <message>
        <source>{cause}
Nothing was imported.</source>
        <translation>{cause}
沒有匯入任何內容。</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Review the latest deal</source>
        <translation>覆盤最近一局</translation>
    </message>
    <message>
        <source>Show all matches</source>
        <translation>顯示所有比賽</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>打一場</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine. Charts appear after 10 deals.</source>
        <translation>根據 %1統計。準確率是你的選擇中「最佳」或「不錯」的比例。打滿 10 局就會顯示圖表。</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine.</source>
        <translation>根據 %1統計。準確率是你的選擇中「最佳」或「不錯」的比例。</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>刪除這場比賽？</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>「%1」會永久刪除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation>匯入比賽</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>開啟檔案</translation>
    </message>
    <message>
        <source>Open an exported match, or copy its text from a chat and paste it. You can review it, and it does not count in your results.</source>
        <translation>開啟匯出的比賽檔案，或從聊天室複製文字後貼上。匯入的比賽可以覆盤，但不列入你的戰績統計。</translation>
    </message>
</context>
<context>
    <name>HoldSheet</name>
    <message>
        <source>Be right back</source>
        <translation>馬上回來</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在場的人</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>我回來了</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>HolderRow</name>
    <message>
        <source>How %1 played</source>
        <translation>%1的打法</translation>
    </message>
    <message>
        <source>Left with</source>
        <translation>剩下</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Your last match</source>
        <translation>你的上一場比賽</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始玩</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比賽</translation>
    </message>
    <message>
        <source>Choose rules and level</source>
        <translation>選擇規則和難度</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>找出我的規則</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速開局</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>HostScreen</name>
    <message>
        <source>Change the table</source>
        <translation>變更牌桌</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>開一桌</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>開一桌</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>開桌</translation>
    </message>
    <message>
        <source>Open to everyone</source>
        <translation>公開牌桌</translation>
    </message>
    <message>
        <source>Otherwise, only people with the invite or the code can join.</source>
        <translation>不公開時，要有邀請或代碼才能加入。</translation>
    </message>
    <message>
        <source>The table’s name, if you like</source>
        <translation>牌桌名稱（可不填）</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>你的牌桌</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>出牌限時</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>When time runs out, the player passes, or leads their lowest card.</source>
        <translation>逾時自動喊過；輪到先出則出最小的牌。</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Your seat is waiting</source>
        <translation>你的位子還留著</translation>
    </message>
    <message>
        <source>A bot plays for you while you are away. If the match ends without you, you come last.</source>
        <translation>你不在時由電腦代打。如果比賽結束前你沒回來，就算最後一名。</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>快速配對</translation>
    </message>
    <message>
        <source>Your club</source>
        <translation>你的牌社</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>我的牌社</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Friends on: %1</source>
        <translation>線上好友：%1</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>你的比賽</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Table code</source>
        <translation>牌桌代碼</translation>
    </message>
    <message>
        <source>Bring your friends</source>
        <translation>找朋友一起玩</translation>
    </message>
    <message>
        <source>Send them the invite, or let them scan it. It opens in any browser.</source>
        <translation>傳送邀請，或讓朋友掃描。用瀏覽器就能開啟。</translation>
    </message>
    <message>
        <source>On this Wi-Fi or hotspot, point a phone’s camera here. Nobody needs the app.</source>
        <translation>連上同一個 Wi-Fi 或熱點，用手機相機掃描這裡，不必安裝遊戲。</translation>
    </message>
    <message>
        <source>Show the QR code larger</source>
        <translation>放大 QR 碼</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>用瀏覽器</translation>
    </message>
    <message>
        <source>In the app</source>
        <translation>用遊戲程式</translation>
    </message>
    <message>
        <source>On this device’s other networks:</source>
        <translation>在這台裝置的其他網路上：</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀請好友</translation>
    </message>
</context>
<context>
    <name>Invited</name>
    <message>
        <source>%1 invites you to a table.</source>
        <translation>%1邀請你上桌。</translation>
    </message>
    <message>
        <source>%1 asks for a rematch.</source>
        <translation>%1 想跟你再玩一場。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暫時不用</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>Point a phone here to join</source>
        <translation>用手機掃描即可加入</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>加入代碼</translation>
    </message>
    <message>
        <source>The table is locked</source>
        <translation>牌桌已鎖定</translation>
    </message>
</context>
<context>
    <name>KeptTable</name>
    <message>
        <source>Forget %1</source>
        <translation>移除%1</translation>
    </message>
</context>
<context>
    <name>Lan</name>
    <message>
        <source>These rules seat {seats}. Remove a guest first.</source>
        <translation>這套規則只能坐 {seats} 人，請先移除一位牌友。</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>加入中</translation>
    </message>
    <message>
        <source>The system would not let Big 2 open a table ({reason}). Allow Big 2 to use the local network, then try again.</source>
        <translation>系統不讓 Big 2 開桌（{reason}）。請允許 Big 2 使用區域網路，再試一次。</translation>
    </message>
    <message>
        <source>This device is on no network. Join a Wi-Fi or turn on a hotspot.</source>
        <translation>這台裝置沒有連上網路。請連上 Wi-Fi 或開啟熱點。</translation>
    </message>
    <message>
        <source>This table cannot be listed nearby, so give people its code.</source>
        <translation>這張牌桌無法顯示在附近的清單上，請把代碼告訴大家。</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Another version of Big 2</source>
        <translation>不同版本的 Big 2</translation>
    </message>
    <message>
        <source>Update needed</source>
        <translation>需要更新</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>{taken}/{seats} 人</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>已滿</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>You have a seat here</source>
        <translation>這桌有你的位子</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>正在聯絡桌主…</translation>
    </message>
    <message>
        <source>Looking for the host. You will be back in when they are.</source>
        <translation>正在尋找桌主。桌主一回來，你就會回到牌桌。</translation>
    </message>
    <message>
        <source>Waiting for the host to start</source>
        <translation>等待桌主開始</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>{host}’s table</source>
        <translation>{host}的牌桌</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>出牌不限時</translation>
    </message>
    <message>
        <source>{seconds} s a turn</source>
        <translation>每手 {seconds} 秒</translation>
    </message>
    <message>
        <source>You, the host</source>
        <translation>你（桌主）</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>桌主</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未連線</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備好了</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>{level}電腦</translation>
    </message>
    <message>
        <source>Has not decided</source>
        <translation>還沒決定</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting… Your seat is kept.</source>
        <translation>連線中斷。重新連線中…你的位子會保留。</translation>
    </message>
    <message>
        <source>This device has lost its network. Check your Wi-Fi. Your seat is kept.</source>
        <translation>這台裝置的網路斷了，請檢查你的 Wi-Fi。你的位子會保留。</translation>
    </message>
    <message>
        <source>The host has stepped away. Your seat is kept.</source>
        <translation>桌主暫時離開，你的位子會保留。</translation>
    </message>
    <message>
        <source>The host removed you from the table while you were away.</source>
        <translation>你離線的時候，桌主把你移出牌桌了。</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>桌主把你移出牌桌了。</translation>
    </message>
    <message>
        <source>The host has locked that table. Ask them to unlock it.</source>
        <translation>桌主鎖定了那張牌桌，請對方解鎖。</translation>
    </message>
    <message>
        <source>You no longer have a seat. While you were away, the table closed, the host removed you, or the wait for you ran out.</source>
        <translation>你已經沒有位子了。你離線的時候，牌桌關閉了、桌主把你移出，或是等待時間到了。</translation>
    </message>
    <message>
        <source>Somebody here has your name or picture, so at this table you are {name}.</source>
        <translation>這裡已經有人用了你的名字或頭像，所以你在這桌是{name}。</translation>
    </message>
    <message>
        <source>Type the code that is on the host’s screen.</source>
        <translation>請輸入桌主畫面上的代碼。</translation>
    </message>
    <message>
        <source>That is not a join code. Compare it with the host’s screen.</source>
        <translation>這不是加入代碼，請對照桌主的畫面。</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>連接埠必須是 1 到 65535 的數字。</translation>
    </message>
    <message>
        <source>That is not an address. One looks like 192.168.1.20:22822 or [fd00::2]:22822.</source>
        <translation>這不是位址。位址的格式像 192.168.1.20:22822 或 [fd00::2]:22822。</translation>
    </message>
    <message>
        <source>No table answered there. Check that you are on the host’s Wi-Fi or hotspot, that the table is still open, and that the host’s firewall allows Big 2.</source>
        <translation>那裡沒有牌桌回應。請確認你連的是桌主的 Wi-Fi 或熱點、牌桌還開著，而且桌主的防火牆允許 Big 2。</translation>
    </message>
    <message>
        <source>The host sent something that Big 2 cannot understand, so you left the table.</source>
        <translation>桌主傳來 Big 2 看不懂的資料，所以你已離開牌桌。</translation>
    </message>
    <message>
        <source>Update needed. The host has a newer Big 2: update yours to join.</source>
        <translation>需要更新。桌主的 Big 2 比較新，請更新後再加入。</translation>
    </message>
    <message>
        <source>Update needed. The host has an older Big 2: ask them to update it.</source>
        <translation>需要更新。桌主的 Big 2 比較舊，請桌主更新。</translation>
    </message>
    <message>
        <source>Update needed. You and the host have different versions of Big 2.</source>
        <translation>需要更新。你和桌主的 Big 2 版本不同。</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>那桌已經滿了，請桌主空出一個位子。</translation>
    </message>
    <message>
        <source>That table is in the middle of a match. You can join before its next one.</source>
        <translation>那桌正在比賽，你可以在下一場開始前加入。</translation>
    </message>
    <message>
        <source>The host has let a bot play for you. Take your seat back under Play nearby.</source>
        <translation>桌主已經讓電腦替你出牌。到「附近對戰」就能回到你的位子。</translation>
    </message>
    <message>
        <source>Another copy of your Big 2 has taken over your seat.</source>
        <translation>你另外開的 Big 2 接手了你的位子。</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>桌主已經關閉牌桌。</translation>
    </message>
    <message>
        <source>The host could not understand your Big 2. Update both, then join again.</source>
        <translation>桌主看不懂你的 Big 2 傳出的資料。請兩邊都更新後再加入。</translation>
    </message>
</context>
<context>
    <name>LanguagePanel</name>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
</context>
<context>
    <name>LastTally</name>
    <message>
        <source>Last tally</source>
        <translation>上次總帳</translation>
    </message>
</context>
<context>
    <name>LatestDeals</name>
    <message>
        <source>Your latest deals</source>
        <translation>最近幾局</translation>
    </message>
    <message>
        <source>Each deal’s score will appear here.</source>
        <translation>每局的得分會顯示在這裡。</translation>
    </message>
</context>
<context>
    <name>LengthChoice</name>
    <message>
        <source>Length</source>
        <translation>局數</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>First lesson</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>A single</source>
        <translation>單張</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>對子</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>五張牌</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>喊過</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>出牌權</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>手勢</translation>
    </message>
    <message>
        <source>Press Play.</source>
        <translation>按「出牌」。</translation>
    </message>
    <message>
        <source>Tap {cards}.</source>
        <translation>點 {cards}。</translation>
    </message>
    <message>
        <source>Not quite. {reason}.</source>
        <translation>差一點。{reason}。</translation>
    </message>
    <message>
        <source>Somebody else went out first, and you score {points}.</source>
        <translation>別人先出完了，你得 {points} 分。</translation>
    </message>
    <message>
        <source>Well done! You went out first, so you lose nothing.</source>
        <translation>打得好！你最先出完，不用扣分。</translation>
    </message>
    <message>
        <source>Well done! You went out first, and score {points}.</source>
        <translation>打得好！你最先出完，得 {points} 分。</translation>
    </message>
    <message>
        <source>The sooner a player goes out, the more their place is worth.</source>
        <translation>越早出完，名次的分數越高。</translation>
    </message>
    <message>
        <source>Each card left is a penalty point, and a 2 counts as {count} cards.</source>
        <translation>每剩一張牌罰 1 分，一張 2 算成 {count} 張。</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point, and a bad hand costs extra.</source>
        <translation>手上每剩一張牌罰一分，輸得重還要加罰。</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point.</source>
        <translation>手上每剩一張牌罰一分。</translation>
    </message>
    <message>
        <source>The highest total wins a match.</source>
        <translation>總分最高的贏得比賽。</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. You open, so start low.</source>
        <translation>最先把牌出完就贏。由你開局，從小牌開始。</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You then sit out until the next trick.</source>
        <translation>你壓不過，請按「過」。過了之後，要等下一輪才能再出。</translation>
    </message>
    <message>
        <source>Five cards can go at once. Three of a rank and a pair make a full house.</source>
        <translation>可以一次出五張。三張同點加一對就是葫蘆。</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. The lowest card opens the deal.</source>
        <translation>最先把牌出完就贏。由最小的那張牌開局。</translation>
    </message>
    <message>
        <source>Beat it with a higher card. 3 is the lowest rank, and 2 is the highest.</source>
        <translation>用更大的牌壓過去。點數 3 最小，2 最大。</translation>
    </message>
    <message>
        <source>Nobody beat that, so you start again. Two cards of one rank are a pair.</source>
        <translation>沒有人壓你，由你再出。兩張同點就是對子。</translation>
    </message>
    <message>
        <source>Five cards can go at once.</source>
        <translation>可以一次出五張。</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next. Win this one with your best.</source>
        <translation>贏了這一輪，下一輪就由你先出。用最大的牌搶過來。</translation>
    </message>
    <message>
        <source>Everyone passed, so the lead is yours. You may play anything.</source>
        <translation>大家都過了，輪到你先出，出什麼都可以。</translation>
    </message>
    <message>
        <source>Keep shedding cards.</source>
        <translation>繼續出牌。</translation>
    </message>
    <message>
        <source>One more play, and you are out.</source>
        <translation>再出一手就出完了。</translation>
    </message>
    <message>
        <source>You are out! The others play on for their places.</source>
        <translation>你出完了！其他人繼續爭名次。</translation>
    </message>
    <message>
        <source>You may play that, but this step needs other cards.</source>
        <translation>這樣出也可以，不過這一步要用別的牌。</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it, or a bomb: a rare, big hand.</source>
        <translation>只有更大的對子，或是少見的炸彈，才壓得過。</translation>
    </message>
    <message>
        <source>One card on its own is a single.</source>
        <translation>單獨一張牌就是單張。</translation>
    </message>
    <message>
        <source>Between cards of one rank, the suit decides: {suits}.</source>
        <translation>點數相同就比花色：{suits}。</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it.</source>
        <translation>只有更大的對子才壓得過。</translation>
    </message>
    <message>
        <source>The five-card plays are: {kinds}.</source>
        <translation>五張的牌型有：{kinds}。</translation>
    </message>
    <message>
        <source>If everyone else passes, the trick is yours.</source>
        <translation>其他人都過，這一輪就是你的。</translation>
    </message>
    <message>
        <source>Slide slowly across two cards to select both. Key: 2 selects a pair.</source>
        <translation>慢慢滑過兩張牌，一次選起來。按鍵：2 選取對子。</translation>
    </message>
    <message>
        <source>Swipe up to play your selection. Key: Enter.</source>
        <translation>往上滑，打出選好的牌。按鍵：Enter。</translation>
    </message>
    <message>
        <source>Each quick flick changes the sort. Flick until your cards lie in groups. Key: S.</source>
        <translation>每快撥一下就換一種排序。撥到手牌分成幾組為止。按鍵：S。</translation>
    </message>
    <message>
        <source>Tap a group’s tab to select the whole group. Key: G.</source>
        <translation>點一組牌的標籤，就能選取整組。按鍵：G。</translation>
    </message>
    <message>
        <source>Hold a card, then drag it, to arrange your hand. Keys: Shift and an arrow.</source>
        <translation>按住一張牌再拖曳，就能理牌。按鍵：Shift 加方向鍵。</translation>
    </message>
    <message>
        <source>In turn, each player beats the last play or passes.</source>
        <translation>大家輪流壓過上一手牌，或是喊過。</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You may play again on your next turn.</source>
        <translation>你壓不過，請按「過」。下次輪到你時還可以再出。</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>跳過教學</translation>
    </message>
</context>
<context>
    <name>LessonOverlay</name>
    <message>
        <source>You are ready to play</source>
        <translation>你可以開始玩了</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>開始比賽</translation>
    </message>
    <message>
        <source>Against bots, Hint suggests a move and Undo takes one back. The rules, and this lesson, are under How to play.</source>
        <translation>和電腦玩時，「提示」會建議出牌，「悔牌」可以收回一步。規則和這段教學都在「玩法說明」裡。</translation>
    </message>
</context>
<context>
    <name>LinesScreen</name>
    <message>
        <source>Both moves, played out</source>
        <translation>兩種打法打到底</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>In both, Hard plays on for everyone.</source>
        <translation>兩邊都由「困難」電腦替所有人打下去。</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>發牌中…</translation>
    </message>
    <message>
        <source>Try other cards</source>
        <translation>試別的分布</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Tally</source>
        <translation>總帳</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在場的人</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>發牌</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>空位由電腦補上。</translation>
    </message>
    <message>
        <source>Somebody must sit down first.</source>
        <translation>要先有人入座。</translation>
    </message>
    <message>
        <source>Tap a free seat to change its bot’s level.</source>
        <translation>點一下空位，可變更該位電腦的難度。</translation>
    </message>
</context>
<context>
    <name>LookPanel</name>
    <message>
        <source>Table and cards</source>
        <translation>桌面與牌背</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>翡翠</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜藍</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>梅紫</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>桌面：%1</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <translation>漆器</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>青花瓷</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>水墨</translation>
    </message>
    <message>
        <source>Card back: %1</source>
        <translation>牌背：%1</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Big 2</source>
        <translation>大老二</translation>
    </message>
</context>
<context>
    <name>MatchFiles</name>
    <message>
        <source>Save the match as a file</source>
        <translation>將比賽存成檔案</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>開啟比賽</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文字檔 (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>MatchList</name>
    <message>
        <source>Matches</source>
        <translation>比賽</translation>
    </message>
    <message>
        <source>No such matches yet</source>
        <translation>還沒有這類比賽</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>還沒有成績</translation>
    </message>
    <message>
        <source>Finish a deal, and your results appear here.</source>
        <translation>打完一局，戰績就會出現在這裡。</translation>
    </message>
    <message>
        <source>Open a match to review its deals or to send it to a friend.</source>
        <translation>打開一場比賽，就能覆盤或傳給朋友。</translation>
    </message>
    <message>
        <source>Newer matches</source>
        <translation>較新的比賽</translation>
    </message>
    <message>
        <source>Older matches</source>
        <translation>較舊的比賽</translation>
    </message>
</context>
<context>
    <name>MatchPicture</name>
    <message>
        <source>Big 2</source>
        <translation>大老二</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Save a file</source>
        <translation>存成檔案</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>複製成文字</translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation>刪除這場比賽</translation>
    </message>
    <message>
        <source>Choose a deal to review it.</source>
        <translation>選一局來覆盤。</translation>
    </message>
</context>
<context>
    <name>MedalCase</name>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>尚未達成</translation>
    </message>
</context>
<context>
    <name>MedalNews</name>
    <message>
        <source>Achievements earned</source>
        <translation>達成成就</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>達成成就</translation>
    </message>
</context>
<context>
    <name>MedalSheet</name>
    <message>
        <source>Review that deal</source>
        <translation>覆盤那一局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Organiser</source>
        <translation>主辦人</translation>
    </message>
    <message>
        <source>Plans events, begins seasons, and changes the rules and the members.</source>
        <translation>可以籌辦賽事、開始賽季，以及變更規則和成員。</translation>
    </message>
    <message>
        <source>Remove from the club</source>
        <translation>移出牌社</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除%1？</translation>
    </message>
    <message>
        <source>The club also gets a new invite, so that the old one cannot bring them back.</source>
        <translation>牌社同時會換成新的邀請，對方無法用舊邀請再加入。</translation>
    </message>
</context>
<context>
    <name>ModeTiles</name>
    <message>
        <source>Rivals</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次玩？</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>邊玩邊學</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>已儲存的比賽</translation>
    </message>
    <message>
        <source>Unfinished: %1</source>
        <translation>未完成：%1</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Puzzles and reviews</source>
        <translation>練習題與覆盤</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>附近對戰</translation>
    </message>
    <message>
        <source>On the same Wi-Fi</source>
        <translation>同一個 Wi-Fi</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>線上對戰</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>與各地朋友同玩</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>Big two!</source>
        <translation>大老二！</translation>
    </message>
    <message>
        <source>Straight flush!</source>
        <translation>同花順！</translation>
    </message>
    <message>
        <source>Four of a kind!</source>
        <translation>鐵支！</translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation>炸彈！</translation>
    </message>
    <message>
        <source>Last card!</source>
        <translation>最後一張！</translation>
    </message>
    <message>
        <source>Out!</source>
        <translation>出完！</translation>
    </message>
</context>
<context>
    <name>MoreButton</name>
    <message>
        <source>More about %1</source>
        <translation>%1 的更多選項</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Clear the selection</source>
        <translation>取消選牌</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
</context>
<context>
    <name>MultipliersControl</name>
    <message>
        <source>From cards left</source>
        <translation>剩幾張起</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>倍數</translation>
    </message>
    <message>
        <source>Multiplier from %1 cards</source>
        <translation>剩 %1 張起的倍數</translation>
    </message>
    <message>
        <source>Remove the multiplier from %1 cards</source>
        <translation>移除剩 %1 張起的倍數</translation>
    </message>
    <message>
        <source>Add a multiplier</source>
        <translation>新增倍數</translation>
    </message>
</context>
<context>
    <name>MuteSwitch</name>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Hides what they say. They are not told.</source>
        <translation>不顯示這位玩家的發言。對方不會收到通知。</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Rename these rules</source>
        <translation>重新命名這套規則</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>儲存這套規則</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>A name, such as Grandma’s rules</source>
        <translation>取個名字，例如「阿嬤的規則」</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{preset}, changed</source>
        <translation>{preset}（已修改）</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊貓</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>金龍</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>白鶴</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>錦鯉</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>阿牛</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>混合難度</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>香港</translation>
    </message>
    <message>
        <source>Taiwan</source>
        <translation>台灣</translation>
    </message>
    <message>
        <source>Taiwan modern</source>
        <translation>台灣新式</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>菲律賓</translation>
    </message>
    <message>
        <source>Indonesia</source>
        <translation>印尼</translation>
    </message>
    <message>
        <source>Philippines, places</source>
        <translation>菲律賓名次賽</translation>
    </message>
    <message>
        <source>Taiwan online</source>
        <translation>台灣線上</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>1 deal</source>
        <translation>1 局</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} 局</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>第 {deal}/{deals} 局</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Play nearby</source>
        <translation>附近對戰</translation>
    </message>
    <message>
        <source>Add your name</source>
        <translation>填上你的名字</translation>
    </message>
    <message>
        <source>Change your name and picture, now %1</source>
        <translation>變更你的名字和頭像，目前是%1</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>同機輪流玩</translation>
    </message>
    <message>
        <source>Join with a code</source>
        <translation>用代碼加入</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>開一桌</translation>
    </message>
    <message>
        <source>Tap a table to join it.</source>
        <translation>點一下牌桌就能加入。</translation>
    </message>
    <message>
        <source>Looking for tables on this network…</source>
        <translation>正在尋找這個網路上的牌桌…</translation>
    </message>
    <message>
        <source>This device is on no network</source>
        <translation>這台裝置沒有連上網路</translation>
    </message>
    <message>
        <source>No table yet. Still looking.</source>
        <translation>還沒找到牌桌，繼續尋找中。</translation>
    </message>
    <message>
        <source>Forget this table?</source>
        <translation>移除這張牌桌？</translation>
    </message>
    <message>
        <source>%1 will no longer be offered here. If you were its host, its match cannot be continued.</source>
        <translation>「%1」不會再出現在這裡。如果你是桌主，那場比賽就無法繼續了。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>NewMatchScreen</name>
    <message>
        <source>New match</source>
        <translation>新比賽</translation>
    </message>
    <message>
        <source>Tap a bot to give it a level of its own. Bots see only their own cards, and never team up.</source>
        <translation>點頭像可單獨設定難度。電腦只看自己的牌，絕不聯手。</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>發牌</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Your unfinished match is kept. You can go back to it from the home screen.</source>
        <translation>還沒打完的比賽會保留，可以從首頁回去繼續。</translation>
    </message>
</context>
<context>
    <name>NextRival</name>
    <message>
        <source>Every rival beaten</source>
        <translation>已擊敗所有對手</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>下一位對手</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>對手：%1</translation>
    </message>
</context>
<context>
    <name>NightTerms</name>
    <message>
        <source>Taking turns</source>
        <translation>輪流上場</translation>
    </message>
    <message>
        <source>Table in the middle</source>
        <translation>放在中間當牌桌</translation>
    </message>
    <message>
        <source>This device takes no seat, and shows the pile and the scores to all.</source>
        <translation>這台裝置不佔位子，只向大家顯示出牌和分數。</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>允許觀戰</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>觀眾只看得到桌面，看不到任何人的手牌。</translation>
    </message>
</context>
<context>
    <name>NoConnection</name>
    <message>
        <source>Not connected to %1</source>
        <translation>未連線到 %1</translation>
    </message>
    <message>
        <source>Play with friends anywhere</source>
        <translation>朋友在哪裡都能一起玩</translation>
    </message>
    <message>
        <source>Big 2 has no public server. Online play runs on one that a friend, a club or you keep.</source>
        <translation>Big 2 沒有公開的伺服器。線上對戰要用朋友、社團或你自己架設的伺服器。</translation>
    </message>
    <message>
        <source>Have an invite? It takes you straight to the table.</source>
        <translation>收到邀請了？貼上就能直接入座。</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>Please note</source>
        <translation>請注意</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You can close this page and go back to the game.</source>
        <translation>你可以關閉這個網頁，回到遊戲了。</translation>
    </message>
    <message>
        <source>Back to Big 2</source>
        <translation>回到 Big 2</translation>
    </message>
    <message>
        <source>Others waiting: {count}</source>
        <translation>其他等待中的玩家：{count}</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>快速配對</translation>
    </message>
    <message>
        <source>Waiting for the others to agree to a rematch</source>
        <translation>等待其他人同意再來一場</translation>
    </message>
    <message>
        <source>Nobody else is waiting yet</source>
        <translation>還沒有其他人在等</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>{taken}/{seats} 人</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>和電腦對戰</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>不計積分</translation>
    </message>
    <message>
        <source>Rating {change}</source>
        <translation>積分 {change}</translation>
    </message>
    <message>
        <source>This server is older than your Big 2, and does not have these rules. Choose other rules, or ask for it to be updated.</source>
        <translation>這個伺服器比你的 Big 2 舊，沒有這些規則。請改選其他規則，或請管理員更新。</translation>
    </message>
    <message>
        <source>This server could not prove that it is the one at {address}, so your sign-in there was not sent. To keep your account, use that address, or ask whoever runs the server to set --public-url.</source>
        <translation>這個伺服器無法證明它就是 {address} 的那一個，所以沒有傳送你在那裡的登入資料。要保留帳號，請使用該位址，或請伺服器管理員設定 --public-url。</translation>
    </message>
    <message>
        <source>Whoever runs this server has banned your account.</source>
        <translation>這個伺服器的管理員已停用你的帳號。</translation>
    </message>
    <message>
        <source>The reason given: {reason}</source>
        <translation>原因：{reason}</translation>
    </message>
    <message>
        <source>You are invited to a Big 2 server</source>
        <translation>你受邀加入一個大老二伺服器</translation>
    </message>
    <message>
        <source>In the app, paste this page’s address under Play online. To play in this browser instead, now open the invite to a table.</source>
        <translation>請在應用程式的「線上對戰」貼上本頁的網址。若想用這個瀏覽器玩，現在開啟牌桌的邀請即可。</translation>
    </message>
    <message>
        <source>That is not an invite</source>
        <translation>這不是邀請</translation>
    </message>
    <message>
        <source>Ask for it again.</source>
        <translation>請再索取一次。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>請先輸入名字。</translation>
    </message>
    <message>
        <source>A code alone does not say which server. Paste the whole invite.</source>
        <translation>光看代碼不知道是哪個伺服器，請貼上完整的邀請。</translation>
    </message>
    <message>
        <source>Your session has ended. Sign in again to play.</source>
        <translation>登入已過期，請重新登入再玩。</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>你已登出。</translation>
    </message>
    <message>
        <source>Your account is deleted.</source>
        <translation>你的帳號已刪除。</translation>
    </message>
    <message>
        <source>This device already has an account there. Sign out, then use the code.</source>
        <translation>這台裝置在那裡已經有帳號。請先登出，再使用代碼。</translation>
    </message>
    <message>
        <source>Paste an invite, or type a server’s address.</source>
        <translation>請貼上邀請，或輸入伺服器位址。</translation>
    </message>
    <message>
        <source>No invite, table code or server address could be made out. Try it without the words around it.</source>
        <translation>認不出邀請、牌桌代碼或伺服器位址。請刪掉前後的文字再試。</translation>
    </message>
    <message>
        <source>That names more than one server or table. Paste only the one you want.</source>
        <translation>這裡有不只一個伺服器或牌桌。請只貼上你要的那一個。</translation>
    </message>
    <message>
        <source>That address is not encrypted. On the internet it must begin with https://.</source>
        <translation>這個位址沒有加密。網際網路上的位址必須以 https:// 開頭。</translation>
    </message>
    <message>
        <source>This server needs a newer Big 2. Update yours to play here.</source>
        <translation>這個伺服器需要較新版的 Big 2，請更新後再來玩。</translation>
    </message>
    <message>
        <source>This server is older than your Big 2. Ask for it to be updated.</source>
        <translation>這個伺服器的版本比你的 Big 2 舊，請管理員更新。</translation>
    </message>
    <message>
        <source>The server is full just now. Try again in a few minutes.</source>
        <translation>伺服器目前已滿，請過幾分鐘再試。</translation>
    </message>
    <message>
        <source>What answered there is not a Big 2 server. Check the address.</source>
        <translation>回應的不是 Big 2 伺服器，請檢查位址。</translation>
    </message>
    <message>
        <source>The server’s certificate cannot be trusted, so nothing was sent to it. Check the address and this device’s date, or tell whoever runs the server.</source>
        <translation>伺服器的憑證不受信任，所以沒有傳送任何資料。請檢查位址和這台裝置的日期，或通知伺服器管理員。</translation>
    </message>
    <message>
        <source>Too many guests have signed up from your network. Try again in an hour.</source>
        <translation>你的網路已經註冊太多訪客，請一小時後再試。</translation>
    </message>
    <message>
        <source>No web browser could be opened. Install one, or play as a guest.</source>
        <translation>無法開啟瀏覽器。請安裝瀏覽器，或以訪客身分玩。</translation>
    </message>
    <message>
        <source>That code does not work. It is mistyped, used, replaced or out of date.</source>
        <translation>這個代碼無效。可能是打錯、已用過、已更換或已過期。</translation>
    </message>
    <message>
        <source>That was too many codes. Try again in an hour.</source>
        <translation>代碼使用太頻繁。請一小時後再試。</translation>
    </message>
    <message>
        <source>The sign-in took too long. Try again.</source>
        <translation>登入逾時，請再試一次。</translation>
    </message>
    <message>
        <source>The sign-in came back from another server, so Big 2 did not use it.</source>
        <translation>登入結果來自另一個伺服器，所以 Big 2 沒有採用。</translation>
    </message>
    <message>
        <source>Your account is now in use on another device.</source>
        <translation>你的帳號正在另一台裝置上使用。</translation>
    </message>
    <message>
        <source>The server does not answer. Check your connection and the address.</source>
        <translation>伺服器沒有回應，請檢查網路連線和位址。</translation>
    </message>
    <message>
        <source>The sign-in was cancelled. Nothing has changed.</source>
        <translation>已取消登入，沒有任何變更。</translation>
    </message>
    <message>
        <source>Facebook is not answering. Try again later, or play as a guest.</source>
        <translation>Facebook 沒有回應。請稍後再試，或以訪客身分玩。</translation>
    </message>
    <message>
        <source>Facebook sign-in is not set up correctly on this server. Tell whoever runs it, or play as a guest.</source>
        <translation>這個伺服器的 Facebook 登入設定有誤。請通知伺服器管理員，或以訪客身分玩。</translation>
    </message>
    <message>
        <source>A new account here needs an invitation that has not run out. Ask whoever runs the server for one.</source>
        <translation>在這裡建立新帳號需要仍然有效的邀請。請向伺服器管理員索取。</translation>
    </message>
    <message>
        <source>There have been too many sign-ins just now. Wait a while and try again.</source>
        <translation>剛才登入的次數太多，請稍後再試。</translation>
    </message>
    <message>
        <source>Big 2 needs your name from Facebook. Try again, and allow it.</source>
        <translation>Big 2 需要你在 Facebook 上的名字。請再試一次，並允許取用。</translation>
    </message>
    <message>
        <source>The sign-in did not go through. Try again.</source>
        <translation>登入沒有成功，請再試一次。</translation>
    </message>
    <message>
        <source>Facebook wants you to log in afresh. Try again.</source>
        <translation>Facebook 要求你重新登入，請再試一次。</translation>
    </message>
    <message>
        <source>Your Facebook account needs attention. Visit facebook.com, then try again.</source>
        <translation>你的 Facebook 帳號有事項需要處理。請先到 facebook.com 看看，再試一次。</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <translation>那張牌桌已經關閉。</translation>
    </message>
    <message>
        <source>No table has that code. It may have closed: ask for a new invite.</source>
        <translation>找不到這個代碼的牌桌，可能已經關閉了。請對方重新邀請。</translation>
    </message>
    <message>
        <source>That table needs a newer Big 2. Update yours to join it.</source>
        <translation>那張牌桌需要較新版本的遊戲，請更新後再加入。</translation>
    </message>
    <message>
        <source>Somebody you have blocked is at that table.</source>
        <translation>那桌有你封鎖的人。</translation>
    </message>
    <message>
        <source>That table is full.</source>
        <translation>那桌已經滿了。</translation>
    </message>
    <message>
        <source>That table is in the middle of a match.</source>
        <translation>那桌正在比賽。</translation>
    </message>
    <message>
        <source>You already have a seat at a table. Leave it first.</source>
        <translation>你已經在一張牌桌上有位子了，請先離開那桌。</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute.</source>
        <translation>嘗試次數太多，請等一分鐘。</translation>
    </message>
    <message>
        <source>Only friends can be invited from here.</source>
        <translation>這裡只能邀請好友。</translation>
    </message>
    <message>
        <source>From this server: {notice}</source>
        <translation>伺服器公告：{notice}</translation>
    </message>
    <message>
        <source>This server is too old to have clubs. Ask for it to be updated.</source>
        <translation>這個伺服器太舊，沒有牌社功能。請管理員更新。</translation>
    </message>
    <message>
        <source>Only this device can reach the server, so the invite will not work for anybody else. Start the server with --host 0.0.0.0, on a network that your friends share.</source>
        <translation>只有這台裝置連得到伺服器，其他人無法使用這個邀請。請在朋友也連上的網路，以 --host 0.0.0.0 啟動伺服器。</translation>
    </message>
    <message>
        <source>This server does not offer Facebook sign-in.</source>
        <translation>這個伺服器不提供 Facebook 登入。</translation>
    </message>
    <message>
        <source>To sign in with Facebook, reach this server at {address}.</source>
        <translation>要用 Facebook 登入，請透過 {address} 連到這個伺服器。</translation>
    </message>
    <message>
        <source>Your sign-in is kept in this device’s keyring.</source>
        <translation>你的登入資訊存放在這台裝置的鑰匙圈裡。</translation>
    </message>
    <message>
        <source>This device has no keyring, so your sign-in is kept in a file private to you.</source>
        <translation>這台裝置沒有鑰匙圈，所以登入資訊存放在只有你能讀取的檔案裡。</translation>
    </message>
    <message>
        <source>No rated matches yet</source>
        <translation>還沒打過積分賽</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>積分 {rating}</translation>
    </message>
    <message>
        <source>Won {wins} of {matches}</source>
        <translation>{matches} 場 {wins} 勝</translation>
    </message>
    <message>
        <source>At a table</source>
        <translation>在牌桌上</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>線上</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>離線</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>中途離開</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>This match is rated.</source>
        <translation>這場比賽計算積分。</translation>
    </message>
    <message>
        <source>A match is rated only when people fill every seat.</source>
        <translation>每個位子都是真人的比賽才算積分。</translation>
    </message>
    <message>
        <source>A match with hints, changing seats or no clock is not rated.</source>
        <translation>有提示、輪流上場或不計時的比賽不計算積分。</translation>
    </message>
    <message>
        <source>Your rating is now {rating} ({change}).</source>
        <translation>你現在的積分是 {rating}（{change}）。</translation>
    </message>
    <message>
        <source>The server has not yet shown how it shuffled.</source>
        <translation>伺服器還沒公開洗牌的過程。</translation>
    </message>
    <message>
        <source>Shuffle verified: this deal was not rigged.</source>
        <translation>洗牌已驗證：這局沒有動手腳。</translation>
    </message>
    <message>
        <source>Shuffle not verified: this device had no part in the shuffle.</source>
        <translation>洗牌未驗證：這台裝置沒有參與洗牌。</translation>
    </message>
    <message>
        <source>A deal failed its check. This server may be cheating.</source>
        <translation>有一局沒通過驗證，這個伺服器可能在作弊。</translation>
    </message>
    <message>
        <source>The cards were not the shuffle that this server had promised. It is faulty or it is cheating. Do not trust its deals, and tell whoever runs it.</source>
        <translation>發出的牌和伺服器事先承諾的洗牌結果不符，不是故障就是作弊。請不要相信它發的牌，並通知伺服器管理員。</translation>
    </message>
    <message>
        <source>A Big 2 server</source>
        <translation>大老二伺服器</translation>
    </message>
    <message>
        <source>You are invited to {club}</source>
        <translation>邀請你加入「{club}」</translation>
    </message>
    <message>
        <source>A friend plays Big 2 here</source>
        <translation>有朋友在這裡玩大老二</translation>
    </message>
    <message>
        <source>Show it to nobody else.</source>
        <translation>請勿讓其他人看到。</translation>
    </message>
    <message>
        <source>Your Big 2 account</source>
        <translation>你的大老二帳號</translation>
    </message>
    <message>
        <source>Open Big 2, choose Play online, and paste this page’s address.</source>
        <translation>請開啟大老二，選擇「線上對戰」，再貼上本頁的網址。</translation>
    </message>
</context>
<context>
    <name>OnlineAccountScreen</name>
    <message>
        <source>Your account</source>
        <translation>你的帳號</translation>
    </message>
    <message>
        <source>You are a guest</source>
        <translation>你目前是訪客</translation>
    </message>
    <message>
        <source>Link Facebook to keep your history and rating on any device, and to find your friends.</source>
        <translation>連結 Facebook，換裝置也能保留戰績和積分，還能找到好友。</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>以 Facebook 繼續</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>登出</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>伺服器：%1</translation>
    </message>
    <message>
        <source>Your recovery code brings this account back if you lose this device.</source>
        <translation>遺失這台裝置時，可以用復原碼找回帳號。</translation>
    </message>
    <message>
        <source>Without a recovery code, losing this device loses the account.</source>
        <translation>沒有復原碼的話，遺失這台裝置就會失去帳號。</translation>
    </message>
    <message>
        <source>You stay signed in</source>
        <translation>你會保持登入</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>刪除帳號</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Sign out?</source>
        <translation>要登出嗎？</translation>
    </message>
    <message>
        <source>You will need your recovery code to sign back in.</source>
        <translation>再次登入時需要你的復原碼。</translation>
    </message>
    <message>
        <source>You have no recovery code. Unless another device is signed in, your rating, friends and matches on this server will be lost.</source>
        <translation>你沒有復原碼。除非另一台裝置仍在登入中，否則你在這個伺服器的積分、好友和對局都會消失。</translation>
    </message>
    <message>
        <source>A guest cannot sign back in. Your rating and your matches on this server will be lost.</source>
        <translation>訪客登出後無法再登入，你在這個伺服器上的積分和比賽都會消失。</translation>
    </message>
    <message>
        <source>You give up any seat that you have. Your rating and your matches are kept.</source>
        <translation>你會放棄目前的位子，積分和比賽則會保留。</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>刪除你的帳號？</translation>
    </message>
    <message>
        <source>Your name, picture, friends, rating and matches are erased from this server for good.</source>
        <translation>你的名字、頭像、好友、積分和比賽都會從這個伺服器永久刪除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>OnlineListScreen</name>
    <message>
        <source>First place is up for grabs</source>
        <translation>第一名等你來拿</translation>
    </message>
    <message>
        <source>Your first match awaits</source>
        <translation>第一場等著你</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>邀請再玩一場</translation>
    </message>
    <message>
        <source>Nobody has finished a rated match yet. A match is rated when people fill every seat.</source>
        <translation>還沒有人打完積分賽。每個位子都是真人的比賽才算積分。</translation>
    </message>
    <message>
        <source>The matches that you finish on this server will be listed here.</source>
        <translation>你在這個伺服器上打完的比賽會列在這裡。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Find a match</source>
        <translation>開始配對</translation>
    </message>
</context>
<context>
    <name>OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>線上對戰</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>我的牌社</translation>
    </message>
    <message>
        <source>Your account, %1</source>
        <translation>你的帳號，%1</translation>
    </message>
    <message>
        <source>Outside the club</source>
        <translation>牌社以外</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>放棄位子</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>以 Facebook 繼續</translation>
    </message>
    <message>
        <source>Paste an invite</source>
        <translation>貼上邀請</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Continue as a guest</source>
        <translation>以訪客身分繼續</translation>
    </message>
    <message>
        <source>Find a match</source>
        <translation>開始配對</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>馬上開桌</translation>
    </message>
    <message>
        <source>Go to the event</source>
        <translation>前往賽事</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Back to your seat</source>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>和電腦玩</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>重新連線中…</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>放棄你的位子？</translation>
    </message>
    <message>
        <source>If a match is on, a bot plays it out and you come last.</source>
        <translation>如果比賽正在進行，電腦會代你打完，你算最後一名。</translation>
    </message>
</context>
<context>
    <name>OpenTables</name>
    <message>
        <source>Tables</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>開一桌</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>使用邀請</translation>
    </message>
    <message>
        <source>No table is open to everyone just now. Open one with any house rules, and invite your friends.</source>
        <translation>目前沒有公開牌桌。開一桌邀朋友來吧。</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>%1. Cards: %2. Score: %3.</source>
        <translation>%1。手牌：%2 張。分數：%3。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已過</translation>
    </message>
    <message>
        <source>Has hints</source>
        <translation>有提示</translation>
    </message>
</context>
<context>
    <name>OptionPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Reset to %1: %2</source>
        <translation>將「%2」重設為%1規則</translation>
    </message>
</context>
<context>
    <name>OrderControl</name>
    <message>
        <source>Highest at the top. Drag one by its handle, or use the arrows.</source>
        <translation>最大的在最上面。拖曳把手或按箭頭就能調整。</translation>
    </message>
    <message>
        <source>These runs do not count. Tap one to add it.</source>
        <translation>這些不算順子，點一下就能加入。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>加入 %1</translation>
    </message>
</context>
<context>
    <name>OrderRow</name>
    <message>
        <source>Move %1 up</source>
        <translation>將 %1 上移</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>將 %1 下移</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>OtherWays</name>
    <message>
        <source>Enter an address</source>
        <translation>輸入位址</translation>
    </message>
    <message>
        <source>Of a friend’s or a club’s server</source>
        <translation>朋友或社團的伺服器</translation>
    </message>
    <message>
        <source>Run your own</source>
        <translation>自己架設</translation>
    </message>
    <message>
        <source>Three steps, on any computer</source>
        <translation>三個步驟，一台電腦</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>附近對戰</translation>
    </message>
    <message>
        <source>Same Wi-Fi, no server</source>
        <translation>同一個 Wi-Fi 就能玩</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>和電腦玩</translation>
    </message>
    <message>
        <source>They are always ready</source>
        <translation>隨時奉陪</translation>
    </message>
</context>
<context>
    <name>OwnSeat</name>
    <message>
        <source>Your score: %1</source>
        <translation>你的分數：%1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>輪到你</translation>
    </message>
</context>
<context>
    <name>OwnServerSheet</name>
    <message>
        <source>Run your own server</source>
        <translation>自己架設伺服器</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Enter an address</source>
        <translation>輸入位址</translation>
    </message>
    <message>
        <source>Get the game’s source</source>
        <translation>取得遊戲原始碼</translation>
    </message>
    <message>
        <source>Put it on a computer with Python 3.11 or newer.</source>
        <translation>放到裝有 Python 3.11 或更新版本的電腦上。</translation>
    </message>
    <message>
        <source>Run these in its folder</source>
        <translation>在該資料夾執行以下指令</translation>
    </message>
    <message>
        <source>Enter that computer’s address</source>
        <translation>輸入那台電腦的位址</translation>
    </message>
    <message>
        <source>For friends on the internet, see %1 in the game’s source.</source>
        <translation>想和朋友透過網際網路玩，請參閱遊戲原始碼裡的 %1。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>PassAndPlay</name>
    <message>
        <source>Pass and play needs at least two people.</source>
        <translation>同機輪流玩至少要兩個人。</translation>
    </message>
    <message>
        <source>Two players have the same name. Change one.</source>
        <translation>有兩位玩家同名，請改掉其中一個。</translation>
    </message>
</context>
<context>
    <name>PassAndPlayScreen</name>
    <message>
        <source>Pass and play</source>
        <translation>同機輪流玩</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>發牌</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>「%1」會永久刪除。</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰要玩？</translation>
    </message>
    <message>
        <source>Take turns on this device. A cover hides each hand until its owner asks for it.</source>
        <translation>大家輪流使用這台裝置。每手牌都會蓋住，直到本人要看為止。</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>刪除這場比賽？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>PastMove</name>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Enter an address</source>
        <translation>輸入位址</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>使用邀請</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>連線中…</translation>
    </message>
    <message>
        <source>Invite, code or address</source>
        <translation>邀請、代碼或位址</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>An invite names a server and a table. On the same server, the table’s code is enough.</source>
        <translation>邀請裡有伺服器和牌桌的資訊。如果在同一個伺服器，只要牌桌代碼就夠了。</translation>
    </message>
    <message>
        <source>The server’s name or IP address, with its port if it has its own. An invite works too.</source>
        <translation>伺服器的名稱或 IP 位址；若有自訂連接埠，請一併輸入。邀請也可以。</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到遊戲</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>遊戲速度</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Restart deal</source>
        <translation>重打這局</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>馬上回來</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>儲存並離開</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>回到覆盤</translation>
    </message>
</context>
<context>
    <name>PeopleSheet</name>
    <message>
        <source>Who’s here</source>
        <translation>在場的人</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>馬上回來</translation>
    </message>
    <message>
        <source>Pause for all</source>
        <translation>全桌暫停</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>總帳</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>關閉牌桌</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>只觀戰</translation>
    </message>
    <message>
        <source>Stay out of the queue for a seat.</source>
        <translation>不排隊等位子。</translation>
    </message>
    <message>
        <source>The queue for a seat is full.</source>
        <translation>等位子的隊伍已滿。</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>允許觀戰</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>觀眾只看得到桌面，看不到任何人的手牌。</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>鎖定牌桌</translation>
    </message>
    <message>
        <source>Nobody new can join or watch.</source>
        <translation>其他人不能再加入或觀戰。</translation>
    </message>
</context>
<context>
    <name>PersonSheet</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允許提示</translation>
    </message>
    <message>
        <source>For a child or a beginner. Everyone can see who has them.</source>
        <translation>給小孩或新手用。大家都看得到誰有提示。</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>電腦代打</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>空出這個位子</translation>
    </message>
    <message>
        <source>Remove for the evening</source>
        <translation>今晚不准再加入</translation>
    </message>
    <message>
        <source>%1 cannot come back to this table. Their points stay in the tally.</source>
        <translation>%1不能再回到這張牌桌，分數仍會留在總帳。</translation>
    </message>
    <message>
        <source>%1 leaves the table, and can join again.</source>
        <translation>%1會離開牌桌，之後可以再加入。</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>移除這位玩家？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>大家好！</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>糟糕！</translation>
    </message>
    <message>
        <source>Let me think</source>
        <translation>我想一下</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>換你囉！</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>謝謝</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>這場真精彩</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>再來一場？</translation>
    </message>
</context>
<context>
    <name>PhrasesSheet</name>
    <message>
        <source>Say</source>
        <translation>說話</translation>
    </message>
    <message>
        <source>Mute other players</source>
        <translation>不顯示其他人的發言</translation>
    </message>
</context>
<context>
    <name>PictureButtons</name>
    <message>
        <source>Save picture</source>
        <translation>儲存圖片</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>複製圖片</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save picture</source>
        <translation>儲存圖片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>圖片 (*.png)</translation>
    </message>
</context>
<context>
    <name>PlanPanel</name>
    <message>
        <source>The plan at your first turn</source>
        <translation>第一手時的計畫</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
</context>
<context>
    <name>PlayingPanel</name>
    <message>
        <source>Playing</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>遊戲速度</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>自動過</translation>
    </message>
    <message>
        <source>Passes for you when you have no legal play.</source>
        <translation>沒有牌可以出時，自動幫你喊過。</translation>
    </message>
    <message>
        <source>Quick tricks</source>
        <translation>快速收牌</translation>
    </message>
    <message>
        <source>Moves on at once when no card still out can beat a play.</source>
        <translation>還沒出的牌都壓不過時，立刻繼續。</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>記牌表</translation>
    </message>
    <message>
        <source>Keeps a chart of the played cards on the table.</source>
        <translation>在牌桌上用表格列出已經出過的牌。</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>牌桌對話</translation>
    </message>
    <message>
        <source>Shows what rivals and other players say.</source>
        <translation>顯示對手和其他玩家說的話。</translation>
    </message>
</context>
<context>
    <name>PlaysSheet</name>
    <message>
        <source>This deal’s plays</source>
        <translation>本局出牌紀錄</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>還沒有人出牌。</translation>
    </message>
    <message>
        <source>Trick %1</source>
        <translation>第 %1 輪</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Caught {name} on {count} cards</source>
        <translation>出完時{name}還剩 {count} 張</translation>
    </message>
    <message>
        <source>Out with {name} down to one card</source>
        <translation>險勝只剩一張的{name}</translation>
    </message>
    <message>
        <source>Caught you on {count} cards</source>
        <translation>出完時你還剩 {count} 張</translation>
    </message>
    <message>
        <source>Out with you down to one card</source>
        <translation>險勝只剩一張的你</translation>
    </message>
    <message>
        <source>Dealt a dragon</source>
        <translation>拿到一條龍</translation>
    </message>
    <message>
        <source>A straight flush</source>
        <translation>打出同花順</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>鐵支</translation>
    </message>
    <message>
        <source>Ran out {count} cards unanswered</source>
        <translation>一口氣連出 {count} 張</translation>
    </message>
    <message>
        <source>Won the deal, scoring {points}</source>
        <translation>贏了一局，得 {points} 分</translation>
    </message>
    <message>
        <source>{name}, deal {deal}</source>
        <translation>{name}，第 {deal} 局</translation>
    </message>
    <message>
        <source>The leaders finished level.</source>
        <translation>領先的玩家最後同分。</translation>
    </message>
    <message>
        <source>One deal decided it.</source>
        <translation>一局定勝負。</translation>
    </message>
    <message>
        <source>You led from the start.</source>
        <translation>你從頭領先到尾。</translation>
    </message>
    <message>
        <source>{name} led from the start.</source>
        <translation>{name}從頭領先到尾。</translation>
    </message>
    <message>
        <source>You took the lead for good in deal {deal}.</source>
        <translation>你在第 {deal} 局奠定勝利。</translation>
    </message>
    <message>
        <source>{name} took the lead for good in deal {deal}.</source>
        <translation>{name}在第 {deal} 局奠定勝利。</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Match over</source>
        <translation>比賽結束</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>總帳</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>比賽走勢</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Best moments</source>
        <translation>精彩時刻</translation>
    </message>
    <message>
        <source>Opens the review of this deal</source>
        <translation>打開這局的覆盤</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再玩一場</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>電腦</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>A saved file was damaged, so Big 2 went on without what it could not read. The file was kept as {file} in {folder}.</source>
        <translation>有個存檔損壞了，Big 2 已略過讀不到的部分。原檔以 {file} 的名稱保留在 {folder}。</translation>
    </message>
    <message>
        <source>A saved match is damaged and cannot be continued. It was kept in {file}, and your other matches are safe.</source>
        <translation>有一場儲存的比賽損壞了，無法繼續。它保留在 {file}，其他比賽都沒有問題。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Big 2, so it was left untouched. Update the game to use it. Until then you can play, but nothing is saved to that file.</source>
        <translation>{file} 是較新版的 Big 2 儲存的，所以沒有更動它。請更新遊戲後再使用。更新前還是可以玩，但不會存進那個檔案。</translation>
    </message>
    <message>
        <source>{file} in {folder} could not be converted for this version of Big 2, so it was left untouched. You can play, but nothing is saved to that file.</source>
        <translation>{folder} 中的 {file} 無法轉換成這個版本的 Big 2 使用的格式，因此保持原樣。你可以照常玩，但不會儲存到這個檔案。</translation>
    </message>
    <message>
        <source>The disk is full, so your progress is not being saved. You can play on. Free some space in {folder} to save again.</source>
        <translation>磁碟已滿，進度無法儲存，但你可以繼續玩。在 {folder} 清出一些空間就能恢復儲存。</translation>
    </message>
    <message>
        <source>{folder} is read-only, so your progress is not being saved. You can play on.</source>
        <translation>{folder} 是唯讀的，進度無法儲存，但你可以繼續玩。</translation>
    </message>
    <message>
        <source>Big 2 cannot write {file} in {folder}, so your progress is not being saved. You can play on.</source>
        <translation>Big 2 無法寫入 {folder} 裡的 {file}，進度無法儲存，但你可以繼續玩。</translation>
    </message>
    <message>
        <source>Big 2 is already open in another window, which keeps your saved matches. You can play here too, but this window saves nothing.</source>
        <translation>Big 2 已經在另一個視窗開啟，比賽由那個視窗儲存。這裡也能玩，但這個視窗不會儲存任何東西。</translation>
    </message>
    <message>
        <source>Your data is in {file}, and that drive or folder is not there. You can play on: new progress is kept on this computer, and added to your data when Big 2 next starts with the drive connected.</source>
        <translation>你的資料在 {file}，但找不到那個磁碟或資料夾。你可以繼續玩：新的進度會先存在這台電腦，下次接上磁碟並啟動 Big 2 時再併入你的資料。</translation>
    </message>
    <message>
        <source>What you played while your drive was away could not be added to {folder}. It is safe in {file}, and Big 2 will try again when it next starts.</source>
        <translation>磁碟沒接上時玩的進度無法併入 {folder}。進度還好好地存在 {file}，Big 2 下次啟動時會再試一次。</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Highest rating</source>
        <translation>最高積分</translation>
    </message>
    <message>
        <source>Not earned yet. Deals with a hint or an undo do not count.</source>
        <translation>尚未達成。用過提示或悔牌的牌局不算。</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>積分 {rating}</translation>
    </message>
    <message>
        <source>Rating {before} → {after}</source>
        <translation>積分 {before} → {after}</translation>
    </message>
    <message>
        <source>Between {below} and {above}</source>
        <translation>介於{below}和{above}之間</translation>
    </message>
    <message>
        <source>On the way up to {above}</source>
        <translation>正在追趕{above}</translation>
    </message>
    <message>
        <source>A match for {below}</source>
        <translation>和{below}旗鼓相當</translation>
    </message>
    <message>
        <source>The coach is going through your deals. Still to do: {count}.</source>
        <translation>教練正在查看你的牌局，還剩 {count} 局。</translation>
    </message>
    <message>
        <source>Finish a deal against bots, with no hint or undo, to get a rating.</source>
        <translation>不用提示和悔牌，和電腦打完一局，就會有積分。</translation>
    </message>
    <message>
        <source>Rated deals: {count}. Good choices raise it, whatever cards you get.</source>
        <translation>已計 {count} 局。不論牌好牌壞，選擇得好就會上升。</translation>
    </message>
    <message>
        <source>Rated deals: {count}. The range narrows as you play.</source>
        <translation>已計 {count} 局。打得越多，範圍越窄。</translation>
    </message>
    <message>
        <source>Best deal</source>
        <translation>單局最高分</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>單場最高分</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>最長連勝</translation>
    </message>
    <message>
        <source>Most cards caught</source>
        <translation>對手最多剩牌</translation>
    </message>
    <message>
        <source>Longest finish</source>
        <translation>收尾最多連出</translation>
    </message>
    <message>
        <source>First earned on {day}. Times so far: {count}.</source>
        <translation>{day}首次達成，至今共 {count} 次。</translation>
    </message>
    <message>
        <source>First out</source>
        <translation>第一個出完</translation>
    </message>
    <message>
        <source>Win a deal.</source>
        <translation>贏一局。</translation>
    </message>
    <message>
        <source>Two over two</source>
        <translation>二壓二</translation>
    </message>
    <message>
        <source>Beat a single 2 with a higher 2.</source>
        <translation>用更大的 2 壓過單張 2。</translation>
    </message>
    <message>
        <source>Big finish</source>
        <translation>華麗收尾</translation>
    </message>
    <message>
        <source>Win with five cards as your last play.</source>
        <translation>最後一手出五張牌獲勝。</translation>
    </message>
    <message>
        <source>Who needs a 2?</source>
        <translation>沒二也行</translation>
    </message>
    <message>
        <source>Win a deal in which you were dealt no 2.</source>
        <translation>起手一張 2 都沒有，仍然獲勝。</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>從不過牌</translation>
    </message>
    <message>
        <source>Win a deal without passing once.</source>
        <translation>整局一次都不過，然後獲勝。</translation>
    </message>
    <message>
        <source>Smallest last</source>
        <translation>小牌壓軸</translation>
    </message>
    <message>
        <source>Win with a single 3 as your last play.</source>
        <translation>最後一手出單張 3 獲勝。</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>四張到齊</translation>
    </message>
    <message>
        <source>Play four of a kind.</source>
        <translation>打出鐵支。</translation>
    </message>
    <message>
        <source>One suit, in line</source>
        <translation>一色到底</translation>
    </message>
    <message>
        <source>Play a straight flush.</source>
        <translation>打出同花順。</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>無懈可擊</translation>
    </message>
    <message>
        <source>Make eight or more choices in a deal, and have the coach fault none.</source>
        <translation>一局內做出至少八次選擇，教練都挑不出毛病。</translation>
    </message>
    <message>
        <source>Gate guard</source>
        <translation>守門員</translation>
    </message>
    <message>
        <source>Win after making three plays while the next player holds one card.</source>
        <translation>下家只剩一張牌時出三手牌，然後獲勝。</translation>
    </message>
    <message>
        <source>Clean run</source>
        <translation>一氣呵成</translation>
    </message>
    <message>
        <source>Win by playing your last nine cards or more with nobody answering.</source>
        <translation>最後九張以上的牌連續打出，沒有人接得上。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>沉得住氣</translation>
    </message>
    <message>
        <source>Win after passing three times when you could have played.</source>
        <translation>有牌可出卻過了三次，然後獲勝。</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>後來居上</translation>
    </message>
    <message>
        <source>Win from seven cards or more when another player is down to one.</source>
        <translation>別人只剩一張牌時你還有七張以上，仍然獲勝。</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>特快車</translation>
    </message>
    <message>
        <source>Empty your hand in four plays or fewer.</source>
        <translation>四手之內出完所有牌。</translation>
    </message>
    <message>
        <source>Frozen out</source>
        <translation>一張未出</translation>
    </message>
    <message>
        <source>Win before one of the others has played a card.</source>
        <translation>有對手一張牌都還沒出，你就獲勝。</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>爆冷門</translation>
    </message>
    <message>
        <source>Win with a hand that the coach gave less than a 5% chance.</source>
        <translation>用教練估計勝率不到 5% 的手牌獲勝。</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>三連勝</translation>
    </message>
    <message>
        <source>Win three deals in a row in one match.</source>
        <translation>在一場比賽中連贏三局。</translation>
    </message>
    <message>
        <source>Full net</source>
        <translation>一網打盡</translation>
    </message>
    <message>
        <source>Catch three players on ten cards or more each.</source>
        <translation>獲勝時三家都還有十張以上的牌。</translation>
    </message>
    <message>
        <source>Last to first</source>
        <translation>反敗為勝</translation>
    </message>
    <message>
        <source>Win a match of four deals or more after being last at halfway.</source>
        <translation>在四局以上的比賽中，半場墊底仍然奪冠。</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>屠龍</translation>
    </message>
    <message>
        <source>Win a match of four deals or more against a table of Hard bots.</source>
        <translation>在四局以上的比賽中擊敗整桌困難電腦。</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
</context>
<context>
    <name>ProfileScreen</name>
    <message>
        <source>Profile</source>
        <translation>個人檔案</translation>
    </message>
    <message>
        <source>Name, picture, text size</source>
        <translation>名稱、頭像、文字大小</translation>
    </message>
    <message>
        <source>History</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>打一場</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>How the others see you</source>
        <translation>別人看到的你</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>PuzzleOverlay</name>
    <message>
        <source>Solved!</source>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>就是這一手</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>回到教練</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>繼續打</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>In your deal</source>
        <translation>你當時的打法</translation>
    </message>
    <message>
        <source>Tempting</source>
        <translation>易錯打法</translation>
    </message>
</context>
<context>
    <name>PuzzleRatingPanel</name>
    <message>
        <source>Puzzle rating</source>
        <translation>解題積分</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>一次答對：%1／%2</translation>
    </message>
    <message>
        <source>Puzzles get harder as it rises.</source>
        <translation>積分越高，題目越難。</translation>
    </message>
</context>
<context>
    <name>PuzzleSearch</name>
    <message>
        <source>No puzzle was found</source>
        <translation>找不到題目</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在找題目…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Your own mistake</source>
        <translation>你自己的失誤</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>必勝殘局</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>擋牌</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>過還是出</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>拆還是留</translation>
    </message>
    <message>
        <source>You can win for certain, however the unseen cards lie. Find how.</source>
        <translation>不管還沒出現的牌在誰手上，你都穩贏。找出打法吧。</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>找出最好的打法。</translation>
    </message>
    <message>
        <source>In one of your deals you passed here. Find a better move.</source>
        <translation>你之前有一局在這裡喊過。找找更好的打法。</translation>
    </message>
    <message>
        <source>In one of your deals you played {cards} here. Find a better move.</source>
        <translation>你之前有一局在這裡出了 {cards}。找找更好的打法。</translation>
    </message>
    <message>
        <source>Right. The win is still certain.</source>
        <translation>對了，仍然必勝。</translation>
    </message>
    <message>
        <source>Not bad, but there is a better move. Try again.</source>
        <translation>不錯，但還有更好的打法。再試一次。</translation>
    </message>
    <message>
        <source>That leaves the win to chance. Try again.</source>
        <translation>這樣要靠運氣才會贏。再試一次。</translation>
    </message>
    <message>
        <source>Not certain: {name} could hold {cards} and stop you. Try again.</source>
        <translation>不一定會贏：{name}可能拿著 {cards} 擋住你。再試一次。</translation>
    </message>
    <message>
        <source>The tempting play</source>
        <translation>易錯的打法</translation>
    </message>
    <message>
        <source>Your puzzle rating goes from {before} to {after}.</source>
        <translation>你的解題積分從 {before} 變成 {after}。</translation>
    </message>
    <message>
        <source>No mistakes are waiting. When a move of yours is one, it comes back here as a puzzle.</source>
        <translation>目前沒有待改的失誤。你一有失誤，它就會在這裡變成題目。</translation>
    </message>
    <message>
        <source>No puzzle of this kind was found under your rules. Try another.</source>
        <translation>依你的規則找不到這類題目。試試別類。</translation>
    </message>
    <message>
        <source>Solved! Nothing could have stopped you.</source>
        <translation>答對了！誰都擋不住你。</translation>
    </message>
    <message>
        <source>On average that costs {points} points. Try again.</source>
        <translation>這樣平均會損失 {points} 分。再試一次。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
</context>
<context>
    <name>QrPlate</name>
    <message>
        <source>QR code of %1</source>
        <translation>%1 的 QR 碼</translation>
    </message>
</context>
<context>
    <name>QuestionCards</name>
    <message>
        <source>You play</source>
        <translation>你出</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>桌上的牌</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message>
        <source>Your rating over time</source>
        <translation>你的積分走勢</translation>
    </message>
</context>
<context>
    <name>RatingPanel</name>
    <message>
        <source>No rating yet</source>
        <translation>還沒有積分</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1說：%2</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Move by move</source>
        <translation>逐手回顧</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>顯示所有手牌</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>從這裡重打</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Next choice</source>
        <translation>下個選擇</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>下一手</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Send the report</source>
        <translation>送出檢舉</translation>
    </message>
    <message>
        <source>What happened? (optional)</source>
        <translation>發生了什麼事？（選填）</translation>
    </message>
    <message>
        <source>Block them too</source>
        <translation>同時封鎖</translation>
    </message>
    <message>
        <source>Only whoever runs this server reads it, with your name.</source>
        <translation>只有這個伺服器的管理員會看到，並會附上你的名字。</translation>
    </message>
</context>
<context>
    <name>ResultRow</name>
    <message>
        <source>Last play</source>
        <translation>最後一手</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>總分 %1</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在場的人</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑戰朋友</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>回到覆盤</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>比賽結果</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>等待其他人</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Next: gestures</source>
        <translation>下一步：手勢</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>第 {number} 輪</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>不錯</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>The coach would have done the same.</source>
        <translation>教練也會這樣打。</translation>
    </message>
    <message>
        <source>On average it costs {points} points.</source>
        <translation>平均會損失 {points} 分。</translation>
    </message>
    <message>
        <source>A close call: it costs only about {points} points.</source>
        <translation>差別很小：只損失大約 {points} 分。</translation>
    </message>
    <message>
        <source>A close call: it is as good as the coach’s move.</source>
        <translation>難分高下：和教練的打法一樣好。</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this, where the better move tells.</source>
        <translation>沒看到的牌也可能這樣分布，這時更好的打法就見效。</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this too.</source>
        <translation>沒看到的牌也可能這樣分布。</translation>
    </message>
    <message>
        <source>These are the cards as they really lay.</source>
        <translation>這是當時實際的牌。</translation>
    </message>
    <message>
        <source>As the cards really lay, the better move gained nothing. You could not know that, and it gains on average: try other cards.</source>
        <translation>照實際的牌，更好的打法沒有得利。你當時無從得知，而它平均是有利的：試試別的分布。</translation>
    </message>
    <message>
        <source>You won the deal</source>
        <translation>你贏了這局</translation>
    </message>
    <message>
        <source>{name} won the deal</source>
        <translation>{name}贏了這局</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>牌發好了。</translation>
    </message>
    <message>
        <source>You played the {play}.</source>
        <translation>你出了{play}。</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>你喊過。</translation>
    </message>
    <message>
        <source>{name} played the {play}.</source>
        <translation>{name}出了{play}。</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name}喊過。</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review of deal %1</source>
        <translation>第 %1 局覆盤</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑戰朋友</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>逐手回顧</translation>
    </message>
    <message>
        <source>The coach is going through your moves…</source>
        <translation>教練正在看你的每一手…</translation>
    </message>
    <message>
        <source>This deal has not been saved, so it cannot be reviewed.</source>
        <translation>這局沒有儲存，所以無法覆盤。</translation>
    </message>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>每一輪你的預期得分。拖曳即可重播。</translation>
    </message>
</context>
<context>
    <name>RivalCard</name>
    <message>
        <source>Rated %1</source>
        <translation>積分 %1</translation>
    </message>
    <message>
        <source>To win · %1</source>
        <translation>獎品 · %1</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Back to the rivals</source>
        <translation>回到對手</translation>
    </message>
    <message>
        <source>{rival}’s table</source>
        <translation>{rival}的牌桌</translation>
    </message>
    <message>
        <source>Races out, and never saves a 2</source>
        <translation>搶著出牌，從不留 2</translation>
    </message>
    <message>
        <source>Hoards 2s until the very end</source>
        <translation>把 2 留到最後才出</translation>
    </message>
    <message>
        <source>Passes slyly, with high cards in hand</source>
        <translation>手握大牌卻故意不出</translation>
    </message>
    <message>
        <source>Would sooner pass than split a pair</source>
        <translation>寧可不出也不拆對子</translation>
    </message>
    <message>
        <source>Cannot resist a five-card hand</source>
        <translation>有五張牌型就忍不住要出</translation>
    </message>
    <message>
        <source>Leads small, and saves a big finish</source>
        <translation>先出小牌，留大招收尾</translation>
    </message>
    <message>
        <source>Blocks hard when anyone is nearly out</source>
        <translation>有人快出完就全力封堵</translation>
    </message>
    <message>
        <source>Hard at full strength, with no bad habits</source>
        <translation>全力以赴，沒有任何壞習慣</translation>
    </message>
    <message>
        <source>Race you!</source>
        <translation>來比快！</translation>
    </message>
    <message>
        <source>Why wait?</source>
        <translation>等什麼？</translation>
    </message>
    <message>
        <source>First!</source>
        <translation>我第一！</translation>
    </message>
    <message>
        <source>You’re so quick!</source>
        <translation>你好快！</translation>
    </message>
    <message>
        <source>No hurry.</source>
        <translation>不急。</translation>
    </message>
    <message>
        <source>I was saving that.</source>
        <translation>留了好久呢。</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>該睡午覺了。</translation>
    </message>
    <message>
        <source>Over already?</source>
        <translation>這麼快就結束了？</translation>
    </message>
    <message>
        <source>Still waters run deep.</source>
        <translation>靜水流深。</translation>
    </message>
    <message>
        <source>After you…</source>
        <translation>你先請……</translation>
    </message>
    <message>
        <source>Didn’t see me coming?</source>
        <translation>沒想到吧？</translation>
    </message>
    <message>
        <source>You slipped past me.</source>
        <translation>被你溜過去了。</translation>
    </message>
    <message>
        <source>Let’s get to work.</source>
        <translation>開工吧。</translation>
    </message>
    <message>
        <source>These stay together.</source>
        <translation>這些不能拆。</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>穩紮穩打。</translation>
    </message>
    <message>
        <source>Fairly won.</source>
        <translation>贏得漂亮。</translation>
    </message>
    <message>
        <source>Watch this!</source>
        <translation>看我的！</translation>
    </message>
    <message>
        <source>Ta-da!</source>
        <translation>噹噹！</translation>
    </message>
    <message>
        <source>Applause, please!</source>
        <translation>掌聲鼓勵！</translation>
    </message>
    <message>
        <source>You stole my show!</source>
        <translation>你搶了我的風頭！</translation>
    </message>
    <message>
        <source>All in good time.</source>
        <translation>時候未到。</translation>
    </message>
    <message>
        <source>And now I fly.</source>
        <translation>我要起飛了。</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>一如計畫。</translation>
    </message>
    <message>
        <source>Gracefully done.</source>
        <translation>贏得真優雅。</translation>
    </message>
    <message>
        <source>I’m watching you.</source>
        <translation>我盯著你呢。</translation>
    </message>
    <message>
        <source>Not so fast.</source>
        <translation>別想跑。</translation>
    </message>
    <message>
        <source>Caught you.</source>
        <translation>抓到你了。</translation>
    </message>
    <message>
        <source>You got away this time.</source>
        <translation>這次讓你跑了。</translation>
    </message>
    <message>
        <source>So you made it this far.</source>
        <translation>你終於來了。</translation>
    </message>
    <message>
        <source>The end is near.</source>
        <translation>結局近了。</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>不出我所料。</translation>
    </message>
    <message>
        <source>A worthy opponent.</source>
        <translation>可敬的對手。</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>翠竹</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>海浪</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>栗色</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>黑曜石</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <translation>桌面：{name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <translation>牌背：{name}</translation>
    </message>
    <message>
        <source>Beat {rival}</source>
        <translation>擊敗{rival}</translation>
    </message>
    <message>
        <source>Beat {rival} to open this table.</source>
        <translation>擊敗{rival}即可開啟這一桌。</translation>
    </message>
    <message>
        <source>Matches won: {won} of {played}.</source>
        <translation>{played} 場中贏了 {won} 場。</translation>
    </message>
    <message>
        <source>You have the star for winning without help.</source>
        <translation>你不靠幫助獲勝，得到了星星。</translation>
    </message>
    <message>
        <source>Win with no hint or undo for a star.</source>
        <translation>不用提示和悔牌獲勝，可得星星。</translation>
    </message>
    <message>
        <source>Finish the match in first place to climb.</source>
        <translation>整場排名第一即可晉級。</translation>
    </message>
    <message>
        <source>You have beaten every rival!</source>
        <translation>你擊敗了所有對手！</translation>
    </message>
    <message>
        <source>{rival} will play you now.</source>
        <translation>現在可以挑戰{rival}了。</translation>
    </message>
    <message>
        <source>You also win a prize.</source>
        <translation>你還贏得一份獎品。</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Rivals</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>已擊敗 %1／%2</translation>
    </message>
    <message>
        <source>Continue against %1</source>
        <translation>繼續對戰%1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>挑戰%1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>That is the name of a preset.</source>
        <translation>這是內建規則的名稱。</translation>
    </message>
    <message>
        <source>This replaces the saved rules “{name}”.</source>
        <translation>這會取代已儲存的規則「{name}」。</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>你已經有一套叫「{name}」的規則了。</translation>
    </message>
    <message>
        <source>You have {count} saved rule sets. Delete one first.</source>
        <translation>你已經存了 {count} 套規則，請先刪除一套。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人數</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>手牌張數</translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation>花色大小</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>出牌方向</translation>
    </message>
    <message>
        <source>The first play</source>
        <translation>第一手</translation>
    </message>
    <message>
        <source>Who opens later deals</source>
        <translation>之後由誰開局</translation>
    </message>
    <message>
        <source>After a pass</source>
        <translation>喊過之後</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三條</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>兩對</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>鐵支</translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Straight order</source>
        <translation>順子大小</translation>
    </message>
    <message>
        <source>Deciding cards</source>
        <translation>關鍵牌</translation>
    </message>
    <message>
        <source>Answering five cards</source>
        <translation>五張牌怎麼跟</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>A player’s last card</source>
        <translation>有人剩一張時</translation>
    </message>
    <message>
        <source>Going out on a 2</source>
        <translation>用 2 收尾</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>一條龍</translation>
    </message>
    <message>
        <source>A hopeless hand</source>
        <translation>牌太爛時</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>倍數</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Who pays whom</source>
        <translation>結算方式</translation>
    </message>
    <message>
        <source>Deals in a match</source>
        <translation>每場局數</translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>輸分上限</translation>
    </message>
    <message>
        <source>When a deal ends</source>
        <translation>一局何時結束</translation>
    </message>
    <message>
        <source>Points for places</source>
        <translation>名次得分</translation>
    </message>
    <message>
        <source>The price of a 2</source>
        <translation>剩 2 的代價</translation>
    </message>
    <message>
        <source>Caught with a 2</source>
        <translation>手上留 2</translation>
    </message>
    <message>
        <source>Each 2 left in your hand doubles your penalty.</source>
        <translation>手上每剩一張 2，罰分就加倍一次。</translation>
    </message>
    <message>
        <source>Caught with a bomb</source>
        <translation>手上留炸彈</translation>
    </message>
    <message>
        <source>Four of a kind left in your hand doubles your penalty, and so does a straight flush.</source>
        <translation>手上剩下鐵支，罰分加倍；剩下同花順也一樣。</translation>
    </message>
    <message>
        <source>Winning with a 2</source>
        <translation>用 2 獲勝</translation>
    </message>
    <message>
        <source>Every penalty doubles if a 2 is the deciding card of the winner’s last play.</source>
        <translation>贏家最後一手的關鍵牌是 2 時，所有人的罰分都加倍。</translation>
    </message>
    <message>
        <source>Winning with a bomb</source>
        <translation>用炸彈獲勝</translation>
    </message>
    <message>
        <source>Every penalty doubles if the winner goes out with four of a kind or a straight flush.</source>
        <translation>贏家用鐵支或同花順收尾時，所有人的罰分都加倍。</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>兩人</translation>
    </message>
    <message>
        <source>Two play, head to head.</source>
        <translation>兩個人一對一單挑。</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三人</translation>
    </message>
    <message>
        <source>Three play, each for themselves.</source>
        <translation>三個人各打各的。</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四人</translation>
    </message>
    <message>
        <source>Four play, each for themselves.</source>
        <translation>四個人各打各的。</translation>
    </message>
    <message>
        <source>13 cards</source>
        <translation>13 張</translation>
    </message>
    <message>
        <source>Everyone is dealt 13 cards.</source>
        <translation>每人發 13 張牌。</translation>
    </message>
    <message>
        <source>17 cards</source>
        <translation>17 張</translation>
    </message>
    <message>
        <source>Everyone is dealt 17 cards.</source>
        <translation>每人發 17 張牌。</translation>
    </message>
    <message>
        <source>21 cards</source>
        <translation>21 張</translation>
    </message>
    <message>
        <source>Everyone is dealt 21 cards.</source>
        <translation>每人發 21 張牌。</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>逆時針</translation>
    </message>
    <message>
        <source>Turns go counter-clockwise: the next player sits on your right.</source>
        <translation>逆時針輪流出牌：下家坐在你右邊。</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>順時針</translation>
    </message>
    <message>
        <source>Turns go clockwise: the next player sits on your left.</source>
        <translation>順時針輪流出牌：下家坐在你左邊。</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>照常打</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, is played like any other.</source>
        <translation>拿到一條龍（每種點數各一張）也照常打。</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <translation>直接獲勝</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, wins before anyone plays. The others are scored on all their cards.</source>
        <translation>拿到一條龍（每種點數各一張）不用出牌就直接獲勝，其他人以整手牌計分。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新發牌</translation>
    </message>
    <message>
        <source>If anyone is dealt a dragon, a hand with one card of every rank, the cards are dealt again.</source>
        <translation>有人拿到一條龍（每種點數各一張）就重新發牌。</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>照常打</translation>
    </message>
    <message>
        <source>You play the hand you are dealt, however weak.</source>
        <translation>不管牌多爛，拿到什麼就打什麼。</translation>
    </message>
    <message>
        <source>Redeal if all low</source>
        <translation>全小牌重發</translation>
    </message>
    <message>
        <source>If any hand has no jack, queen, king, ace or 2, the cards are dealt again.</source>
        <translation>只要有人手上 J、Q、K、A、2 一張都沒有，就重新發牌。</translation>
    </message>
    <message>
        <source>Redeal if weak</source>
        <translation>弱牌重發</translation>
    </message>
    <message>
        <source>If any hand has no ace, no 2, and at most two jacks, queens or kings, the cards are dealt again.</source>
        <translation>只要有人手上沒有 A 和 2，J、Q、K 加起來又不超過兩張，就重新發牌。</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可以</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不可以</translation>
    </message>
    <message>
        <source>Three cards of one rank are a triple. The higher rank wins.</source>
        <translation>三張同點數的牌是三條，點數大的贏。</translation>
    </message>
    <message>
        <source>Three of a rank cannot be played alone, only in a full house.</source>
        <translation>三條不能單獨出，只能湊成葫蘆。</translation>
    </message>
    <message>
        <source>Two pairs can be played together. The highest card wins.</source>
        <translation>兩個對子可以一起出，比最大的那張牌。</translation>
    </message>
    <message>
        <source>Two pairs cannot be played together.</source>
        <translation>兩個對子不能一起出。</translation>
    </message>
    <message>
        <source>With a fifth card</source>
        <translation>要帶一張</translation>
    </message>
    <message>
        <source>Four of a kind is played with any fifth card. The rank of the four decides.</source>
        <translation>鐵支要帶任意一張牌一起出，比那四張的點數。</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>不帶牌</translation>
    </message>
    <message>
        <source>Four of a kind is played as four cards, with no fifth. The higher rank wins.</source>
        <translation>鐵支只出四張，不帶第五張，點數大的贏。</translation>
    </message>
    <message>
        <source>Suit first</source>
        <translation>先比花色</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher suit wins, then the higher top card.</source>
        <translation>五張同花色的牌是同花。先比花色，再比最大的那張牌。</translation>
    </message>
    <message>
        <source>Top card first</source>
        <translation>先比最大張</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher top rank wins, then the higher suit.</source>
        <translation>五張同花色的牌是同花。先比最大那張的點數，再比花色。</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>逐張比</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. All five ranks are compared from the top, and the suit comes last.</source>
        <translation>五張同花色的牌是同花。從最大的開始逐張比點數，最後才比花色。</translation>
    </message>
    <message>
        <source>Five cards of one suit are no play, unless they are a straight flush.</source>
        <translation>五張同花色的牌不能出，除非是同花順。</translation>
    </message>
    <message>
        <source>Any stronger kind</source>
        <translation>更大牌型也行</translation>
    </message>
    <message>
        <source>A five-card hand is beaten by a higher one of its kind, or by any stronger kind.</source>
        <translation>五張牌型可以用同牌型裡更大的來壓，也可以用任何更大的牌型來壓。</translation>
    </message>
    <message>
        <source>Same kind only</source>
        <translation>限同牌型</translation>
    </message>
    <message>
        <source>A five-card hand must be answered in kind: a straight with a straight, a full house with a full house.</source>
        <translation>五張牌型只能用同牌型來壓：順子壓順子，葫蘆壓葫蘆。</translation>
    </message>
    <message>
        <source>No bombs</source>
        <translation>沒有炸彈</translation>
    </message>
    <message>
        <source>There are no bombs: nothing beats a play with a different number of cards.</source>
        <translation>沒有炸彈：張數不同就不能壓。</translation>
    </message>
    <message>
        <source>Beat anything</source>
        <translation>什麼都能壓</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size. Only a higher bomb answers it.</source>
        <translation>鐵支和同花順是炸彈。輪到你時，炸彈可以壓任何其他的牌，不論張數。只有更大的炸彈才壓得過它。</translation>
    </message>
    <message>
        <source>All but the top 2</source>
        <translation>最大的 2 除外</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size, except {top} played alone. Only a higher bomb answers it.</source>
        <translation>鐵支和同花順是炸彈。輪到你時，炸彈可以壓任何其他的牌，不論張數，但單張 {top} 除外。只有更大的炸彈才壓得過它。</translation>
    </message>
    <message>
        <source>With the lowest</source>
        <translation>要帶最小的牌</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with a play that includes it.</source>
        <translation>拿到最小那張牌的人開局，第一手必須包含那張牌。</translation>
    </message>
    <message>
        <source>The lowest alone</source>
        <translation>單出最小的牌</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens by playing it alone.</source>
        <translation>拿到最小那張牌的人開局，第一手必須單出那張牌。</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>隨意出</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with any play.</source>
        <translation>拿到最小那張牌的人開局，出什麼都可以。</translation>
    </message>
    <message>
        <source>The lowest card</source>
        <translation>拿最小牌的人</translation>
    </message>
    <message>
        <source>The holder of the lowest card opens every deal, not just the first.</source>
        <translation>不只第一局，每一局都由拿到最小那張牌的人開局。</translation>
    </message>
    <message>
        <source>The last winner</source>
        <translation>上一局贏家</translation>
    </message>
    <message>
        <source>From the second deal on, the last deal’s winner opens, with any play.</source>
        <translation>從第二局起，由上一局的贏家開局，出什麼都可以。</translation>
    </message>
    <message>
        <source>Come back in</source>
        <translation>還能再出</translation>
    </message>
    <message>
        <source>After passing, you may still play if the turn comes round again in the same trick.</source>
        <translation>喊過之後，如果同一輪又輪到你，還是可以出牌。</translation>
    </message>
    <message>
        <source>Sit out the trick</source>
        <translation>這輪不能再出</translation>
    </message>
    <message>
        <source>Once you pass, you are skipped until the trick ends.</source>
        <translation>一旦喊過，這一輪結束前都會跳過你。</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>隨意出</translation>
    </message>
    <message>
        <source>When the next player is down to one card, you may still play whatever you like.</source>
        <translation>下家只剩一張牌時，你還是想出什麼都可以。</translation>
    </message>
    <message>
        <source>Highest single</source>
        <translation>單張要頂大</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card. You may still pass or play something else.</source>
        <translation>下家只剩一張牌時，你要出單張就必須出最大的那張。你還是可以喊過，或出別的牌型。</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>一定要擋</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card, and you may not pass on a single that it beats.</source>
        <translation>下家只剩一張牌時，你要出單張就必須出最大的那張；它壓得過桌上的單張時，你不能喊過。</translation>
    </message>
    <message>
        <source>Block or pay</source>
        <translation>沒擋就包賠</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, you pay everyone’s losses.</source>
        <translation>如果下家跟單張把牌出完，而你本來可以出比那張更大的單張，所有人輸的分都由你包賠。</translation>
    </message>
    <message>
        <source>Block or take all</source>
        <translation>沒擋就全罰</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, all the penalties become yours before anyone settles.</source>
        <translation>如果下家跟單張把牌出完，而你本來可以出比那張更大的單張，所有人的罰分都先算你的，再來結算。</translation>
    </message>
    <message>
        <source>You may go out with any play, 2s included.</source>
        <translation>最後一手出什麼都可以，2 也行。</translation>
    </message>
    <message>
        <source>Your last play may not be only 2s, unless you lead with your one remaining card.</source>
        <translation>最後一手不能全是 2，除非輪到你先出，而且只剩那一張。</translation>
    </message>
    <message>
        <source>First out wins</source>
        <translation>有人出完就結束</translation>
    </message>
    <message>
        <source>The deal ends as soon as one player has no cards left.</source>
        <translation>一有人把牌出完，這一局就結束。</translation>
    </message>
    <message>
        <source>Play on for places</source>
        <translation>繼續爭名次</translation>
    </message>
    <message>
        <source>Play goes on until only one player holds cards. If nobody beats a player’s last cards, the next player who still has some leads.</source>
        <translation>一直打到只剩一個人有牌。如果沒人壓某人的最後一手牌，就由下一位還有牌的玩家先出。</translation>
    </message>
    <message>
        <source>Everyone settles</source>
        <translation>互相結算</translation>
    </message>
    <message>
        <source>Each two players settle the gap between their penalties, so second place can gain too.</source>
        <translation>每兩個人之間結算罰分的差額，所以第二名也可能得分。</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>贏家全拿</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>每個輸家把自己的罰分付給贏家。</translation>
    </message>
    <message>
        <source>Penalties only</source>
        <translation>只扣罰分</translation>
    </message>
    <message>
        <source>Each loser loses their penalty, and the winner scores 0.</source>
        <translation>每個輸家扣掉自己的罰分，贏家得 0 分。</translation>
    </message>
    <message>
        <source>From lowest to highest</source>
        <translation>由小到大</translation>
    </message>
    <message>
        <source>Not a play</source>
        <translation>不成牌型</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>壓得過</translation>
    </message>
    <message>
        <source>does not beat</source>
        <translation>壓不過</translation>
    </message>
    <message>
        <source>May open</source>
        <translation>可以開局</translation>
    </message>
    <message>
        <source>May not open</source>
        <translation>不能開局</translation>
    </message>
    <message>
        <source>may follow</source>
        <translation>可以跟</translation>
    </message>
    <message>
        <source>may not follow</source>
        <translation>不能跟</translation>
    </message>
    <message>
        <source>may pass on</source>
        <translation>可以不壓</translation>
    </message>
    <message>
        <source>may not pass on</source>
        <translation>不能不壓</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>照打</translation>
    </message>
    <message>
        <source>Dealt again</source>
        <translation>重新發牌</translation>
    </message>
    <message>
        <source>After you passed earlier in this trick</source>
        <translation>你在這一輪喊過之後</translation>
    </message>
    <message>
        <source>wins against</source>
        <translation>贏了</translation>
    </message>
    <message>
        <source>The winner’s last card
Score: {score}</source>
        <translation>贏家的最後一張
得分：{score}</translation>
    </message>
    <message>
        <source>{penalty}
Score: {score}</source>
        <translation>{penalty}
得分：{score}</translation>
    </message>
    <message>
        <source>{place}
Score: {score}</source>
        <translation>{place}
得分：{score}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>發牌</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>順子</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>{was} → {now}</source>
        <translation>{was} → {now}</translation>
    </message>
    <message>
        <source>Four players hold 13 cards each. Three may hold 17, and two 17 or 21.</source>
        <translation>四個人玩，每人 13 張。三人可以玩 17 張，兩人可以玩 17 或 21 張。</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>紅心</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, takes first place before anyone plays. The others all score as last.</source>
        <translation>一條龍（每個點數各一張）不用出牌就拿第一名，其他人都以最後一名計分。</translation>
    </message>
    <message>
        <source>This counts only when you play on for places.</source>
        <translation>只有繼續爭名次時才適用。</translation>
    </message>
    <message>
        <source>This does not count when you play on for places.</source>
        <translation>繼續爭名次時不適用。</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card also takes the one card left over.</source>
        <translation>多出來的那一張，歸拿到最小那張牌的人。</translation>
    </message>
    <message>
        <source>The other {count} cards stay unseen.</source>
        <translation>其餘 {count} 張牌蓋著不用。</translation>
    </message>
    <message>
        <source>Between cards of the same rank, the higher suit wins.</source>
        <translation>點數相同時，花色大的贏。</translation>
    </message>
    <message>
        <source>It beats any two pair.</source>
        <translation>它壓得過任何兩對。</translation>
    </message>
    <message>
        <source>The only straight is {highest}.</source>
        <translation>唯一的順子是 {highest}。</translation>
    </message>
    <message>
        <source>A straight is a run of five ranks. The highest is {highest} and the lowest is {lowest}. Straight flushes rank the same way.</source>
        <translation>順子是五張點數相連的牌，最大的是 {highest}，最小的是 {lowest}。同花順的大小也一樣。</translation>
    </message>
    <message>
        <source>Between two straights of the same run, the suit of the last card decides.</source>
        <translation>兩副順子的點數相同時，比最後一張的花色。</translation>
    </message>
    <message>
        <source>In {run} it is the {rank} instead.</source>
        <translation>{run} 則改比 {rank} 的花色。</translation>
    </message>
    <message>
        <source>The {rank} decides</source>
        <translation>比 {rank} 的花色</translation>
    </message>
    <message>
        <source>Bombs are the exception.</source>
        <translation>炸彈例外。</translation>
    </message>
    <message>
        <source>That card is {card}.</source>
        <translation>那張牌是 {card}。</translation>
    </message>
    <message>
        <source>That card is {card}, if it was dealt.</source>
        <translation>如果有發出來，那張牌就是 {card}。</translation>
    </message>
    <message>
        <source>With two players this never comes up: a pass ends the trick.</source>
        <translation>兩個人玩不會遇到這種情況：一喊過，這一輪就結束了。</translation>
    </message>
    <message>
        <source>While you hold {card}</source>
        <translation>手上有 {card} 時</translation>
    </message>
    <message>
        <source>At your own risk, while you hold {card}</source>
        <translation>手上有 {card} 時，後果自負</translation>
    </message>
    <message>
        <source>Your highest card</source>
        <translation>你最大的牌</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>As your last card</source>
        <translation>當作最後一張</translation>
    </message>
    <message>
        <source>With {count} cards in a hand, dragons do not count.</source>
        <translation>手牌 {count} 張時，不算一條龍。</translation>
    </message>
    <message>
        <source>Even if its player went out on it</source>
        <translation>就算出牌的人已經出完</translation>
    </message>
    <message>
        <source>Each place has its points, however many cards are left.</source>
        <translation>依名次得分，不管剩幾張牌。</translation>
    </message>
    <message>
        <source>Each 2 left in your hand counts as {count} cards.</source>
        <translation>手上每剩一張 2，算成 {count} 張牌。</translation>
    </message>
    <message>
        <source>A 2 left in your hand counts as one card, like any other.</source>
        <translation>手上剩下的 2 和其他牌一樣，只算一張。</translation>
    </message>
    <message>
        <source>Multipliers still go by the cards that you really hold.</source>
        <translation>倍數還是依實際張數計算。</translation>
    </message>
    <message>
        <source>A dragon</source>
        <translation>一條龍</translation>
    </message>
    <message>
        <source>A loser’s penalty is one point for each card left.</source>
        <translation>輸家每剩一張牌，罰 1 分。</translation>
    </message>
    <message>
        <source>With {cards} or more left, it is multiplied by {factor}.</source>
        <translation>剩 {cards} 張以上，罰分乘以 {factor}。</translation>
    </message>
    <message>
        <source>Nothing doubles a penalty.</source>
        <translation>沒有任何加倍的情況。</translation>
    </message>
    <message>
        <source>A match lasts {count} deals. The highest total wins, and a tie is shared.</source>
        <translation>一場比賽打 {count} 局，總分最高的人獲勝，同分則並列。</translation>
    </message>
    <message>
        <source>A match is a single deal. The highest score wins.</source>
        <translation>一場比賽只打一局，分數最高的人獲勝。</translation>
    </message>
    <message>
        <source>The match ends early if anyone’s total falls to {limit} or lower.</source>
        <translation>有人的總分掉到 {limit} 以下，比賽就提前結束。</translation>
    </message>
    <message>
        <source>There is no points limit: every deal of the match is played.</source>
        <translation>沒有輸分上限：每一局都會打完。</translation>
    </message>
    <message>
        <source>A-2-3-4-5 is the top straight, no bombs, and everyone settles with everyone.</source>
        <translation>A-2-3-4-5 是最大的順子，沒有炸彈，大家互相結算。</translation>
    </message>
    <message>
        <source>Clubs are lowest, five cards are answered in kind, and bombs beat anything.</source>
        <translation>梅花最小，五張牌要跟同牌型，炸彈什麼都能壓。</translation>
    </message>
    <message>
        <source>No triples or flushes, a pass sits you out, and no bomb beats the top 2.</source>
        <translation>沒有三條和同花，喊過後這輪不能再出，炸彈壓不過最大的 2。</translation>
    </message>
    <message>
        <source>10-J-Q-K-A is the top straight, and you lose points for the cards you hold.</source>
        <translation>10-J-Q-K-A 是最大的順子，依手上剩下的牌扣分。</translation>
    </message>
    <message>
        <source>Pusoy Dos: diamonds are highest, and the winner opens the next deal.</source>
        <translation>Pusoy Dos：方塊最大，下一局由贏家開局。</translation>
    </message>
    <message>
        <source>Capsa Banting: J-Q-K-A-2 is the top straight, and a pass sits you out.</source>
        <translation>Capsa Banting：J-Q-K-A-2 是最大的順子，喊過後這輪不能再出。</translation>
    </message>
    <message>
        <source>Pusoy Dos, played on for second and third place: 5, 3, 2 and 0 points.</source>
        <translation>Pusoy Dos，繼續打出第二、三名：依序得 5、3、2、0 分。</translation>
    </message>
    <message>
        <source>Taiwan modern, but a bomb beats even the 2 of spades, as it does online.</source>
        <translation>和台灣新式一樣，但像線上那樣，炸彈連黑桃 2 都能壓。</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options}.</source>
        <translation>和{preset}規則不同的地方：{options}。</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options} and {count} more.</source>
        <translation>和{preset}規則不同的地方：{options}，還有另外 {count} 項。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>RulesChoice</name>
    <message>
        <source>Not saved under a name yet</source>
        <translation>尚未命名儲存</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>找出我的規則</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>變更規則</translation>
    </message>
</context>
<context>
    <name>RulesFiles</name>
    <message>
        <source>Save the rules as a file</source>
        <translation>將規則存成檔案</translation>
    </message>
    <message>
        <source>Open a rule file</source>
        <translation>開啟規則檔</translation>
    </message>
    <message>
        <source>Rule files (*.toml)</source>
        <translation>規則檔 (*.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>RulesPicture</name>
    <message>
        <source>Top straight</source>
        <translation>最大的順子</translation>
    </message>
    <message>
        <source>Bombs beat all</source>
        <translation>炸彈通吃</translation>
    </message>
    <message>
        <source>No bomb on top 2</source>
        <translation>最大的 2 不怕炸</translation>
    </message>
    <message>
        <source>Diamonds high</source>
        <translation>方塊最大</translation>
    </message>
    <message>
        <source>5, 3, 2 points</source>
        <translation>名次得 5、3、2 分</translation>
    </message>
    <message>
        <source>Bomb beats top 2</source>
        <translation>可炸最大的 2</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>House rules</source>
        <translation>自訂規則</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>找出我的規則</translation>
    </message>
    <message>
        <source>Share or import rules</source>
        <translation>分享或匯入規則</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Groups of options</source>
        <translation>選項分類</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>順子</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收起選項</translation>
    </message>
    <message>
        <source>More options (%1 changed)</source>
        <translation>更多選項（已改 %1 項）</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多選項</translation>
    </message>
    <message>
        <source>You had other unsaved changes. They are now saved as “%1”.</source>
        <translation>你之前有還沒儲存的變更，現在已存成「%1」。</translation>
    </message>
    <message>
        <source>Your earlier changes are kept</source>
        <translation>先前的變更已保留</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>RulesSummary</name>
    <message>
        <source>Choose a preset or saved rules to start from</source>
        <translation>選一套內建或已儲存的規則來修改</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>捨棄變更</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Changes apply from your next match.</source>
        <translation>修改從下一場比賽開始生效。</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>沒有變更</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 項變更</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 項變更</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>選擇基礎規則</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Changed from %1</source>
        <translation>和%1規則不同的地方</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重設</translation>
    </message>
    <message>
        <source>Reset all options?</source>
        <translation>重設所有選項？</translation>
    </message>
    <message>
        <source>Every option goes back to %1. Rules that you have saved stay as they are.</source>
        <translation>所有選項都會回到%1規則。你已儲存的規則不受影響。</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>刪除這套規則？</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>捨棄變更？</translation>
    </message>
    <message>
        <source>“%1” will be gone for good. Matches in progress keep their rules.</source>
        <translation>「%1」會永久刪除。進行中的比賽仍用原本的規則。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
</context>
<context>
    <name>SavedMatchesScreen</name>
    <message>
        <source>Saved matches</source>
        <translation>已儲存的比賽</translation>
    </message>
    <message>
        <source>A match stays here until you finish or delete it.</source>
        <translation>比賽會留在這裡，直到你打完或刪除。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始玩</translation>
    </message>
    <message>
        <source>You have no unfinished matches.</source>
        <translation>你沒有未打完的比賽。</translation>
    </message>
    <message>
        <source>Leave a match at any moment, and it waits for you here.</source>
        <translation>隨時可以離開比賽，它會在這裡等你。</translation>
    </message>
    <message>
        <source>Last played %1</source>
        <translation>上次遊玩：%1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除「%1」</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>刪除這場比賽？</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>「%1」會永久刪除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>ScoreGraph</name>
    <message>
        <source>Move of the deal</source>
        <translation>本局第幾手</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Total: %1</source>
        <translation>總分：%1</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Each deal’s scores will be listed here.</source>
        <translation>每一局的分數會列在這裡。</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>One card of every rank</source>
        <translation>每種點數各一張</translation>
    </message>
    <message>
        <source>Out first</source>
        <translation>最先出完</translation>
    </message>
    <message>
        <source>A dragon! You win the deal</source>
        <translation>一條龍！你贏了這局</translation>
    </message>
    <message>
        <source>You win the deal</source>
        <translation>你贏了這局</translation>
    </message>
    <message>
        <source>{name} wins the deal</source>
        <translation>{name}贏了這局</translation>
    </message>
    <message>
        <source>A dragon! {name} wins the deal</source>
        <translation>一條龍！{name}贏了這局</translation>
    </message>
    <message>
        <source>You share the win</source>
        <translation>你並列第一</translation>
    </message>
    <message>
        <source>The match is a tie</source>
        <translation>這場比賽平手</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>你贏了這場比賽</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name}贏了這場比賽</translation>
    </message>
    <message>
        <source>You still come out ahead</source>
        <translation>你還是有賺</translation>
    </message>
    <message>
        <source>You lose this one</source>
        <translation>這局你輸了</translation>
    </message>
    <message>
        <source>Ouch! That is a heavy loss</source>
        <translation>哎呀！這局輸慘了</translation>
    </message>
    <message>
        <source>You finish second</source>
        <translation>你是第二名</translation>
    </message>
    <message>
        <source>You finish third</source>
        <translation>你是第三名</translation>
    </message>
    <message>
        <source>You finish fourth</source>
        <translation>你是第四名</translation>
    </message>
    <message>
        <source>The match ended because a total fell to {limit}.</source>
        <translation>有人的總分掉到 {limit}，比賽結束。</translation>
    </message>
    <message>
        <source>The match ends early if a total falls to {limit}.</source>
        <translation>有人的總分掉到 {limit}，比賽就提前結束。</translation>
    </message>
    <message>
        <source>The places score {points}.</source>
        <translation>各名次依序得 {points} 分。</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so takes every penalty.</source>
        <translation>{name}本來擋得住最後一張，所以承擔所有罰分。</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you take every penalty.</source>
        <translation>你本來擋得住最後一張，所以承擔所有罰分。</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you pay for everyone.</source>
        <translation>你本來擋得住最後一張，所以由你包賠。</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so pays for everyone.</source>
        <translation>{name}本來擋得住最後一張，所以要包賠。</translation>
    </message>
    <message>
        <source>Each loser loses their penalty.</source>
        <translation>每個輸家扣掉自己的罰分。</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>每個輸家把自己的罰分付給贏家。</translation>
    </message>
    <message>
        <source>Every two players settle the difference in penalty.</source>
        <translation>每兩個人之間結算罰分的差額。</translation>
    </message>
    <message>
        <source>{count} cards</source>
        <translation>{count} 張</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 張</translation>
    </message>
    <message>
        <source>({cards} + {extra} for 2s)</source>
        <translation>（{cards} + 2 多算 {extra} 張）</translation>
    </message>
    <message>
        <source>{cards} left</source>
        <translation>剩 {cards}</translation>
    </message>
    <message>
        <source>Pays {debts}</source>
        <translation>付給{debts}</translation>
    </message>
    <message>
        <source>You pay {debts}</source>
        <translation>你付給{debts}</translation>
    </message>
    <message>
        <source>Collects {dues}</source>
        <translation>收取{dues}</translation>
    </message>
    <message>
        <source>You collect {dues}</source>
        <translation>你收取{dues}</translation>
    </message>
    <message>
        <source>{points}&#xa0;from&#xa0;you</source>
        <translation>你的&#xa0;{points}</translation>
    </message>
    <message>
        <source>{points}&#xa0;from&#xa0;{name}</source>
        <translation>{name}的&#xa0;{points}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>you&#xa0;{points}</source>
        <translation>你&#xa0;{points}</translation>
    </message>
    <message>
        <source>{name}&#xa0;{points}</source>
        <translation>{name}&#xa0;{points}</translation>
    </message>
    <message>
        <source>{count} twos held</source>
        <translation>留 {count} 張 2</translation>
    </message>
    <message>
        <source>both bombs held</source>
        <translation>留兩種炸彈</translation>
    </message>
    <message>
        <source>a two held</source>
        <translation>留一張 2</translation>
    </message>
    <message>
        <source>a bomb held</source>
        <translation>留炸彈</translation>
    </message>
    <message>
        <source>won with a two</source>
        <translation>贏家用 2 收尾</translation>
    </message>
    <message>
        <source>won with a bomb</source>
        <translation>贏家用炸彈收尾</translation>
    </message>
</context>
<context>
    <name>ScoresSheet</name>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
</context>
<context>
    <name>Searching</name>
    <message>
        <source>Looking for players…</source>
        <translation>正在尋找玩家…</translation>
    </message>
    <message>
        <source>Not enough people yet. Bots can take the free seats: they are marked as bots, and the match is not rated.</source>
        <translation>人數還不夠。空位可以由電腦補上：會標示為電腦，這場比賽也不計積分。</translation>
    </message>
</context>
<context>
    <name>SeasonFields</name>
    <message>
        <source>The season’s name, if you like</source>
        <translation>賽季名稱（可不填）</translation>
    </message>
    <message>
        <source>The season’s length</source>
        <translation>賽季長度</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 週</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>變更%1的難度，目前是%2</translation>
    </message>
    <message>
        <source>Running score %1</source>
        <translation>累計分數 %1</translation>
    </message>
</context>
<context>
    <name>SeatMove</name>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
</context>
<context>
    <name>SeatPortrait</name>
    <message>
        <source>Look from this seat: %1</source>
        <translation>從這個位子看：%1</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Swap the seats of %1 and %2</source>
        <translation>對調%1和%2的座位</translation>
    </message>
</context>
<context>
    <name>SeenChart</name>
    <message>
        <source>Cards seen</source>
        <translation>記牌表</translation>
    </message>
    <message>
        <source>%1: %2 unseen</source>
        <translation>%1：%2 張未出現</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>未出現</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的牌</translation>
    </message>
    <message>
        <source>Already played</source>
        <translation>已出</translation>
    </message>
</context>
<context>
    <name>ServerLine</name>
    <message>
        <source>Server: %1</source>
        <translation>伺服器：%1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Use another server</source>
        <translation>改用其他伺服器</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自訂規則</translation>
    </message>
    <message>
        <source>Your next match: %1</source>
        <translation>你的下一場比賽：%1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>變更規則</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Big 2, version %1</source>
        <translation>Big 2，版本 %1</translation>
    </message>
</context>
<context>
    <name>ShareRulesScreen</name>
    <message>
        <source>Share rules</source>
        <translation>分享規則</translation>
    </message>
    <message>
        <source>Send “%1”</source>
        <translation>傳送「%1」</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>複製代碼</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>存成檔案</translation>
    </message>
    <message>
        <source>Use someone else’s</source>
        <translation>使用別人的規則</translation>
    </message>
    <message>
        <source>Paste a code, the message that it came in, or the text of a rule file.</source>
        <translation>貼上代碼、含有代碼的訊息，或規則檔的內容。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>開啟檔案</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用這套規則</translation>
    </message>
</context>
<context>
    <name>SharedSeatRow</name>
    <message>
        <source>Change this picture, now %1</source>
        <translation>變更這個頭像，目前是%1</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>玩家 %1 的名字</translation>
    </message>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>變更%1的難度，目前是%2</translation>
    </message>
    <message>
        <source>Seat a person here</source>
        <translation>讓玩家坐這裡</translation>
    </message>
    <message>
        <source>Seat a bot here</source>
        <translation>讓電腦坐這裡</translation>
    </message>
</context>
<context>
    <name>SharesPanel</name>
    <message>
        <source>The cards, or the play?</source>
        <translation>是牌運，還是牌技？</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>起手牌</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運氣</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>你的選擇</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>你的得分</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Copied. Paste it into any chat.</source>
        <translation>已複製，可以貼到任何聊天室。</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>無法儲存 {file}：{cause}</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>已存成 {file}。</translation>
    </message>
    <message>
        <source>Imported rules</source>
        <translation>匯入的規則</translation>
    </message>
    <message>
        <source>Your next match will use “{name}”.</source>
        <translation>你的下一場比賽會使用「{name}」。</translation>
    </message>
    <message>
        <source>There is no option called “{key}”. Did you mean “{suggestion}”?</source>
        <translation>沒有叫「{key}」的選項。你是指「{suggestion}」嗎？</translation>
    </message>
    <message>
        <source>“{value}” is not a value of “{key}”. Did you mean “{suggestion}”?</source>
        <translation>「{value}」不是「{key}」可用的值。你是指「{suggestion}」嗎？</translation>
    </message>
    <message>
        <source>“{key}” takes a different kind of value than “{value}”.</source>
        <translation>「{key}」需要的值和「{value}」類型不同。</translation>
    </message>
    <message>
        <source>“{key}” cannot take {value}. The nearest that it can is {suggestion}.</source>
        <translation>「{key}」不能設為 {value}，最接近的可用值是 {suggestion}。</translation>
    </message>
    <message>
        <source>“{value}” is given twice.</source>
        <translation>「{value}」重複了。</translation>
    </message>
    <message>
        <source>“{key}” must list at least one run.</source>
        <translation>「{key}」至少要列出一種順子。</translation>
    </message>
    <message>
        <source>“{key}” ({value}) does not go with “{other_key}”.</source>
        <translation>「{key}」（{value}）和「{other_key}」無法搭配。</translation>
    </message>
    <message>
        <source>{value} could not be opened. It may have been moved, or you may not be allowed to read it.</source>
        <translation>無法開啟 {value}。檔案可能已經移走，或你沒有讀取權限。</translation>
    </message>
    <message>
        <source>That is not a rule file: a rule file is plain text.</source>
        <translation>這不是規則檔：規則檔是純文字檔。</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: “{value}”. A line looks like: bombs = &quot;none&quot;</source>
        <translation>無法讀取第 {line} 行：「{value}」。每一行的格式像這樣：bombs = &quot;none&quot;</translation>
    </message>
    <message>
        <source>That is too large to be rules, which take {size} KB at most.</source>
        <translation>內容太大了，規則最多只有 {size} KB。</translation>
    </message>
    <message>
        <source>That has too many brackets within brackets to be rules.</source>
        <translation>括號包了太多層，不會是規則。</translation>
    </message>
    <message>
        <source>There are no rules in that text. A code begins with BIG2-.</source>
        <translation>這段文字裡沒有規則。代碼的開頭是 BIG2-。</translation>
    </message>
    <message>
        <source>That code is mistyped or cut short. Copy all of it again.</source>
        <translation>代碼打錯或不完整，請重新複製整段代碼。</translation>
    </message>
    <message>
        <source>That code needs a newer version of Big 2.</source>
        <translation>這組代碼需要較新版的 Big 2。</translation>
    </message>
    <message>
        <source>A number in those rules is too long.</source>
        <translation>這套規則裡有個數字太長了。</translation>
    </message>
    <message>
        <source>{cause}
Your rules are unchanged.</source>
        <translation>{cause}
你的規則沒有變更。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>How the others see you</source>
        <translation>別人看到的你</translation>
    </message>
</context>
<context>
    <name>SignInCodeSheet</name>
    <message>
        <source>Sign in with a code</source>
        <translation>用代碼登入</translation>
    </message>
    <message>
        <source>Get a code under Your account on your other device. If that device is lost, enter your recovery code.</source>
        <translation>請在另一台裝置的「你的帳號」取得代碼。如果那台裝置遺失了，請輸入復原碼。</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>代碼或連結</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>Social</name>
    <message>
        <source>That link is for another server.</source>
        <translation>這個連結屬於另一個伺服器。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已封鎖</translation>
    </message>
    <message>
        <source>That player is no longer here.</source>
        <translation>那位玩家已經不在這裡。</translation>
    </message>
    <message>
        <source>Nobody has that friend code. Check it, or ask for it again.</source>
        <translation>沒有人使用這個好友代碼。請檢查一下，或再問一次。</translation>
    </message>
    <message>
        <source>That is your own code. Send it to a friend.</source>
        <translation>這是你自己的代碼。請傳給朋友。</translation>
    </message>
    <message>
        <source>You have not played together lately. Ask for their friend code.</source>
        <translation>你們最近沒有一起玩過。請向對方要好友代碼。</translation>
    </message>
    <message>
        <source>Unblock that player first.</source>
        <translation>請先解除封鎖那位玩家。</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} people.</source>
        <translation>名單已滿，最多 {most} 人。</translation>
    </message>
    <message>
        <source>That match is too old for a rematch.</source>
        <translation>那場太久了，無法再玩一場。</translation>
    </message>
    <message>
        <source>Nobody from that match is online and free just now.</source>
        <translation>那場的玩家現在都不在線上或沒有空。</translation>
    </message>
    <message>
        <source>Whoever runs this server chose your name. Ask them to change it.</source>
        <translation>你的名字由這個伺服器的管理員決定。請找對方更改。</translation>
    </message>
    <message>
        <source>That was too many tries. Try again later.</source>
        <translation>嘗試太多次了。請稍後再試。</translation>
    </message>
    <message>
        <source>Offensive name</source>
        <translation>名字不雅</translation>
    </message>
    <message>
        <source>Harassment</source>
        <translation>騷擾</translation>
    </message>
    <message>
        <source>Cheating</source>
        <translation>作弊</translation>
    </message>
    <message>
        <source>Holding up play</source>
        <translation>故意拖延</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Wants to be your friend</source>
        <translation>想加你為好友</translation>
    </message>
    <message>
        <source>Friend request sent</source>
        <translation>已送出好友邀請</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已靜音</translation>
    </message>
    <message>
        <source>Played together: {day}</source>
        <translation>上次同桌：{day}</translation>
    </message>
    <message>
        <source>You and {name} are now friends.</source>
        <translation>你和 {name} 已成為好友。</translation>
    </message>
    <message>
        <source>Your report has gone to whoever runs this server.</source>
        <translation>你的檢舉已送給這個伺服器的管理員。</translation>
    </message>
    <message>
        <source>Add me as a friend in Big 2: {link}</source>
        <translation>在大老二加我為好友：{link}</translation>
    </message>
</context>
<context>
    <name>SoundPanel</name>
    <message>
        <source>Sound and music</source>
        <translation>音效與音樂</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Quiet plucked strings.</source>
        <translation>輕柔的彈撥樂。</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>震動</translation>
    </message>
    <message>
        <source>A light touch as you pick cards, on your turn and at big moments.</source>
        <translation>選牌、輪到你和精彩時刻會輕輕震動。</translation>
    </message>
</context>
<context>
    <name>SpeedChoice</name>
    <message>
        <source>Game speed</source>
        <translation>遊戲速度</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠閒</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Points</source>
        <translation>積分</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比賽</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝場</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>第一名等你來拿</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>存成 CSV</translation>
    </message>
    <message>
        <source>The season before</source>
        <translation>上一個賽季</translation>
    </message>
    <message>
        <source>The season’s standings</source>
        <translation>賽季排名</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease: %1</source>
        <translation>減少：%1</translation>
    </message>
    <message>
        <source>Increase: %1</source>
        <translation>增加：%1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Better</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>Obvious</source>
        <translation>直覺</translation>
    </message>
    <message>
        <source>The obvious play</source>
        <translation>直覺的打法</translation>
    </message>
    <message>
        <source>The deal was over before your first turn.</source>
        <translation>還沒輪到你，這局就結束了。</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, of which {winners} could win the lead.</source>
        <translation>你這手牌值 {points} 分：要出 {plays} 手，其中 {winners} 手可望搶到先手。</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, none likely to win the lead.</source>
        <translation>你這手牌值 {points} 分：要出 {plays} 手，每一手都難搶到先手。</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, with a 2 tied up in one.</source>
        <translation>你這手牌值 {points} 分：要出 {plays} 手，2 綁在牌型裡。</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>你沒有失誤。</translation>
    </message>
    <message>
        <source>No one moment decided it.</source>
        <translation>沒有哪一刻決定了勝負。</translation>
    </message>
    <message>
        <source>In trick {trick} you played the {play}, a mistake that cost {points} points.</source>
        <translation>第 {trick} 輪你出了{play}，這個失誤損失 {points} 分。</translation>
    </message>
    <message>
        <source>In trick {trick} you passed, a mistake that cost {points} points.</source>
        <translation>第 {trick} 輪你喊過，這個失誤損失 {points} 分。</translation>
    </message>
    <message>
        <source>In trick {trick} you found the {play}, {points} points above the obvious move.</source>
        <translation>第 {trick} 輪你想到出{play}，比直覺的打法多 {points} 分。</translation>
    </message>
    <message>
        <source>In trick {trick} you held back, {points} points above the obvious move.</source>
        <translation>第 {trick} 輪你忍住不出，比直覺的打法多 {points} 分。</translation>
    </message>
    <message>
        <source>In trick {trick} nobody beat your {play}, which gained you {points} points.</source>
        <translation>第 {trick} 輪沒人壓過你的{play}，讓你賺了 {points} 分。</translation>
    </message>
    <message>
        <source>In trick {trick} {name} let you in with the {play}, worth {points} points.</source>
        <translation>第 {trick} 輪{name}出{play}，給了你機會，值 {points} 分。</translation>
    </message>
    <message>
        <source>In trick {trick} {name} played the {play}, which cost you {points} points.</source>
        <translation>第 {trick} 輪{name}出了{play}，讓你損失 {points} 分。</translation>
    </message>
    <message>
        <source>It was won as it was dealt, and you scored {points}.</source>
        <translation>一發牌就分出勝負，你得 {points} 分。</translation>
    </message>
    <message>
        <source>{place} was yours, and you scored {points}.</source>
        <translation>你拿到{place}，得 {points} 分。</translation>
    </message>
    <message>
        <source>You went out in trick {trick}, and scored {points}.</source>
        <translation>你在第 {trick} 輪出完，得 {points} 分。</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With one card left, you scored {points}.</source>
        <translation>{name}在第 {trick} 輪出完。你剩一張，得 {points} 分。</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With {count} cards left, you scored {points}.</source>
        <translation>{name}在第 {trick} 輪出完。你剩 {count} 張，得 {points} 分。</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>妙手</translation>
    </message>
    <message>
        <source>It held</source>
        <translation>沒人壓過</translation>
    </message>
    <message>
        <source>A way in</source>
        <translation>有機可乘</translation>
    </message>
    <message>
        <source>A blow</source>
        <translation>受挫</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>If it fits</source>
        <translation>順手跟</translation>
    </message>
    <message>
        <source>Take a trick</source>
        <translation>搶一輪</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>先出</translation>
    </message>
    <message>
        <source>Go out</source>
        <translation>出完</translation>
    </message>
    <message>
        <source>Wins the lead</source>
        <translation>必得先手</translation>
    </message>
    <message>
        <source>May win the lead</source>
        <translation>可望搶到先手</translation>
    </message>
    <message>
        <source>Play what fits. If you need the lead, break a combination for its 2.</source>
        <translation>能跟就跟。需要先手時，就拆牌型出 2。</translation>
    </message>
    <message>
        <source>Nothing here is likely to win the lead. Play what fits, and keep the loss small.</source>
        <translation>這手牌很難搶到先手。能跟就跟，盡量少輸。</translation>
    </message>
    <message>
        <source>Your strength needs a trick of its own size. Play what fits until one comes.</source>
        <translation>你的強牌要等同樣張數的一輪。等到之前，能跟就跟。</translation>
    </message>
    <message>
        <source>Shed what fits on the others’ tricks first. Then spend each winner on a lead for a group that needs one.</source>
        <translation>先順手跟掉散牌，再用大牌搶先手，打出需要先出的牌組。</translation>
    </message>
    <message>
        <source>You have a winner for every lead that you need. Play to win.</source>
        <translation>你的大牌足夠搶到每次需要的先手。放手去贏。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>重新連線中</translation>
    </message>
    <message>
        <source>Bot covering</source>
        <translation>電腦代打</translation>
    </message>
    <message>
        <source>Waiting for everyone</source>
        <translation>等待所有人</translation>
    </message>
    <message>
        <source>nothing left can beat it</source>
        <translation>已經沒有牌壓得過</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>你拿下這一輪</translation>
    </message>
    <message>
        <source>{name} leads</source>
        <translation>{name}先出</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>{name}拿下這一輪</translation>
    </message>
    <message>
        <source>Your cards: {cards}.</source>
        <translation>你的手牌：{cards}。</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Cards left: {count}.</source>
        <translation>{name}：{kind}，{cards}。剩 {count} 張。</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Out: {place}.</source>
        <translation>{name}：{kind}，{cards}。出完：{place}。</translation>
    </message>
    <message>
        <source>{name}: pass.</source>
        <translation>{name}：過。</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Drag cards, or select them and move them</source>
        <translation>拖曳手牌，或選好再移動</translation>
    </message>
</context>
<context>
    <name>TableSheets</name>
    <message>
        <source>Cards seen</source>
        <translation>記牌表</translation>
    </message>
    <message>
        <source>Restart this deal?</source>
        <translation>重打這局？</translation>
    </message>
    <message>
        <source>Everyone gets the same cards again, and the plays so far are taken back.</source>
        <translation>大家會拿到同樣的牌，已經出的牌全部收回。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重打</translation>
    </message>
    <message>
        <source>Let a bot play for %1?</source>
        <translation>讓電腦替%1出牌？</translation>
    </message>
    <message>
        <source>They keep their seat and score, and can come back at any time.</source>
        <translation>位子和分數都會保留，對方隨時可以回來。</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>電腦代打</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>離開牌桌？</translation>
    </message>
    <message>
        <source>The match is not over, and other people are playing it.</source>
        <translation>比賽還沒結束，其他人還在打。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
</context>
<context>
    <name>TallyPicture</name>
    <message>
        <source>To settle up</source>
        <translation>結算</translation>
    </message>
</context>
<context>
    <name>TallyScreen</name>
    <message>
        <source>Match over</source>
        <translation>比賽結束</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>總帳</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>結算</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>複製成文字</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再玩一場</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>還沒有分數</translation>
    </message>
    <message>
        <source>Each person’s points add up here, deal after deal and match after match.</source>
        <translation>每個人每局、每場的分數都會在這裡累計。</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>查看規則</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>變更牌桌</translation>
    </message>
</context>
<context>
    <name>TextSizeChoice</name>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>特大</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>記牌表</translation>
    </message>
    <message>
        <source>This deal’s plays</source>
        <translation>本局出牌紀錄</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在場的人</translation>
    </message>
</context>
<context>
    <name>TurnClock</name>
    <message>
        <source>Five seconds left</source>
        <translation>剩五秒</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>剩 %1 秒</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message>
        <source>Your turn: beat the {play}</source>
        <translation>輪到你：要壓過{play}</translation>
    </message>
    <message>
        <source>Your lead: play any combination</source>
        <translation>你先出：任何牌型都可以</translation>
    </message>
    <message>
        <source>You open: play {card} alone</source>
        <translation>你開局：請單出 {card}</translation>
    </message>
    <message>
        <source>You open: include {card}</source>
        <translation>你開局：要包含 {card}</translation>
    </message>
    <message>
        <source>{place} is yours. The others play on</source>
        <translation>你拿到{place}，其他人繼續打</translation>
    </message>
    <message>
        <source>Back in your own order</source>
        <translation>已回到你自己排的順序</translation>
    </message>
    <message>
        <source>Sorted by suit</source>
        <translation>已依花色排序</translation>
    </message>
    <message>
        <source>Sorted by combination</source>
        <translation>已依牌型排序</translation>
    </message>
    <message>
        <source>Sorted by rank</source>
        <translation>已依點數排序</translation>
    </message>
    <message>
        <source>The suit decides: {theirs} beats your {yours}</source>
        <translation>比花色：{theirs} 比你的 {yours} 大</translation>
    </message>
    <message>
        <source>This deal is over</source>
        <translation>這局已經結束</translation>
    </message>
    <message>
        <source>It is not your turn yet</source>
        <translation>還沒輪到你</translation>
    </message>
    <message>
        <source>You do not hold those cards</source>
        <translation>你手上沒有這些牌</translation>
    </message>
    <message>
        <source>You lead, so you cannot pass</source>
        <translation>輪到你先出，不能過</translation>
    </message>
    <message>
        <source>These cards do not make a combination</source>
        <translation>這些牌不成牌型</translation>
    </message>
    <message>
        <source>These rules do not allow a triple on its own</source>
        <translation>這套規則不能單獨出三條</translation>
    </message>
    <message>
        <source>These rules do not allow two pair</source>
        <translation>這套規則不能出兩對</translation>
    </message>
    <message>
        <source>These rules do not allow flushes</source>
        <translation>這套規則不能出同花</translation>
    </message>
    <message>
        <source>That run is not a straight in these rules</source>
        <translation>在這套規則裡，這不算順子</translation>
    </message>
    <message>
        <source>Four of a kind needs a fifth card</source>
        <translation>鐵支要帶一張牌</translation>
    </message>
    <message>
        <source>Play four of a kind with no fifth card</source>
        <translation>鐵支只出四張，不能帶牌</translation>
    </message>
    <message>
        <source>Your first play must include {lowest}</source>
        <translation>第一手必須包含 {lowest}</translation>
    </message>
    <message>
        <source>Your first play must be {lowest} alone</source>
        <translation>第一手必須單出 {lowest}</translation>
    </message>
    <message>
        <source>Play as many cards as are on the table</source>
        <translation>張數要和桌上的牌一樣</translation>
    </message>
    <message>
        <source>Only the same kind of hand can answer</source>
        <translation>只能用同牌型來壓</translation>
    </message>
    <message>
        <source>That does not beat the {table}</source>
        <translation>這壓不過{table}</translation>
    </message>
    <message>
        <source>Only a higher bomb beats a bomb</source>
        <translation>只有更大的炸彈才壓得過炸彈</translation>
    </message>
    <message>
        <source>Not even a bomb beats the {table}</source>
        <translation>連炸彈也壓不過 {table}</translation>
    </message>
    <message>
        <source>The next player has one card, so a single must be your highest: {highest}</source>
        <translation>下家只剩一張，單張必須出最大的：{highest}</translation>
    </message>
    <message>
        <source>The next player has one card, so you may not pass while {highest} beats this</source>
        <translation>下家只剩一張牌，{highest} 壓得過就不能喊過</translation>
    </message>
    <message>
        <source>You may not go out with only 2s</source>
        <translation>最後一手不能全是 2</translation>
    </message>
    <message>
        <source>Answer a single with one card</source>
        <translation>單張只能用一張牌來壓</translation>
    </message>
    <message>
        <source>Answer with {count} cards, as many as on the table</source>
        <translation>要出 {count} 張，和桌上的一樣多</translation>
    </message>
    <message>
        <source>In these rules, answer a straight with a straight</source>
        <translation>這套規則裡，順子要用順子壓</translation>
    </message>
    <message>
        <source>In these rules, answer a flush with a flush</source>
        <translation>這套規則裡，同花要用同花壓</translation>
    </message>
    <message>
        <source>In these rules, answer a full house with another</source>
        <translation>這套規則裡，葫蘆要用葫蘆壓</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Carry on in your browser</source>
        <translation>請到瀏覽器繼續</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>連線中…</translation>
    </message>
    <message>
        <source>Log in to Facebook there. The game goes on by itself when you are done.</source>
        <translation>請在瀏覽器登入 Facebook，完成後遊戲會自動繼續。</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>Watch at normal speed</source>
        <translation>以正常速度觀看</translation>
    </message>
    <message>
        <source>Watch faster</source>
        <translation>加快觀看</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Take a seat</source>
        <translation>請入座</translation>
    </message>
    <message>
        <source>I have an account</source>
        <translation>我已經有帳號</translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation>僅限受邀者</translation>
    </message>
    <message>
        <source>Ask whoever runs this server for a link, and paste it here.</source>
        <translation>請向伺服器管理員索取連結，再貼到這裡。</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>以訪客身分玩</translation>
    </message>
    <message>
        <source>You can link Facebook later and keep your history.</source>
        <translation>之後可連結 Facebook，戰績照留。</translation>
    </message>
    <message>
        <source>Other players see your name and picture. Nothing is ever posted.</source>
        <translation>別人會看到你的名字和頭像。絕不發文。</translation>
    </message>
</context>
<context>
    <name>YouButton</name>
    <message>
        <source>Welcome</source>
        <translation>歡迎</translation>
    </message>
    <message>
        <source>Name, picture, text size</source>
        <translation>名稱、頭像、文字大小</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>你的個人檔案</translation>
    </message>
</context>
<context>
    <name>YouSheet</name>
    <message>
        <source>Make yourself at home</source>
        <translation>把這裡當自己家</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
</TS>

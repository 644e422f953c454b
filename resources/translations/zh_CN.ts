<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AccessPanel</name>
    <message>
        <source>Easier to see and use</source>
        <translation>看得清，用得顺</translation>
    </message>
    <message>
        <source>Large cards</source>
        <translation>大号牌面</translation>
    </message>
    <message>
        <source>Bigger cards with bolder ranks and suits.</source>
        <translation>牌更大，点数和花色更醒目。</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>四色牌</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>方块显示为蓝色，梅花为绿色。</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左手模式</translation>
    </message>
    <message>
        <source>Puts Play and Pass on the left.</source>
        <translation>把“出牌”和“不出”放在左边。</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Cards appear in place instead of flying.</source>
        <translation>牌直接出现，不再飞来飞去。</translation>
    </message>
</context>
<context>
    <name>AccountCodeSheet</name>
    <message>
        <source>On the other device, choose Play online, enter the address %1, and choose “I have an account”. The code works once, within %2 minutes.</source>
        <translation>在另一台设备上选择“在线对战”，输入地址 %1，再选择“我已有账号”。代码只能用一次，%2 分钟内有效。</translation>
    </message>
    <message>
        <source>Write it down with the address %1, and keep it away from this device. It is not shown again. Using it signs your other devices out.</source>
        <translation>请连同地址 %1 抄下来，不要和这台设备放在一起。它不会再显示。使用后，你的其他设备会退出登录。</translation>
    </message>
    <message>
        <source>Whoever has this code can take your account.</source>
        <translation>任何人有这个代码都能拿走你的账号。</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>你的恢复码</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>在另一台设备使用</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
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
        <translation>如何开始</translation>
    </message>
    <message>
        <source>Share one network</source>
        <translation>连上同一个网络</translation>
    </message>
    <message>
        <source>Everyone must be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.</source>
        <translation>大家要连同一个 Wi-Fi，或同一部手机的热点。不用上网也能玩。</translation>
    </message>
    <message>
        <source>One of you hosts</source>
        <translation>一人创建牌桌</translation>
    </message>
    <message>
        <source>Their table appears here. A phone with no app joins by its QR code.</source>
        <translation>牌桌会出现在这里。没装应用的手机扫二维码即可加入。</translation>
    </message>
    <message>
        <source>Two are enough</source>
        <translation>两个人就够</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>空位由机器人补上。</translation>
    </message>
    <message>
        <source>Away from home?</source>
        <translation>不在家？</translation>
    </message>
    <message>
        <source>Hotel, café and guest Wi-Fi often keep devices apart. Use a phone’s hotspot instead.</source>
        <translation>酒店、咖啡馆和访客 Wi-Fi 常会隔离设备，请改用手机热点。</translation>
    </message>
    <message>
        <source>Still nothing?</source>
        <translation>还是找不到？</translation>
    </message>
    <message>
        <source>Allow Big 2 on the local network and through the host’s firewall, and pause any VPN. Or try the code on the host’s screen.</source>
        <translation>请允许 Big 2 访问本地网络、通过房主的防火墙，并暂停 VPN。也可以试试房主屏幕上的加入码。</translation>
    </message>
</context>
<context>
    <name>Bests</name>
    <message>
        <source>Opens the review of this deal</source>
        <translation>打开这局的复盘</translation>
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
        <translation>尚未开放</translation>
    </message>
    <message>
        <source>I am coming</source>
        <translation>我会参加</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>取消预约</translation>
    </message>
</context>
<context>
    <name>BookingPanel</name>
    <message>
        <source>Duplicate event</source>
        <translation>复式赛</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>俱乐部牌桌</translation>
    </message>
    <message>
        <source>Its name, if you like</source>
        <translation>名称（可不填）</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回合数</translation>
    </message>
    <message>
        <source>Deals in each round</source>
        <translation>每回合局数</translation>
    </message>
    <message>
        <source>Seconds between rounds</source>
        <translation>回合间隔秒数</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>供8至64位成员参加。每桌打同样的牌，你的成绩会和拿同一手牌的人比较。</translation>
    </message>
    <message>
        <source>You can send its invite at once. Anybody who has it may sit down, and bots keep the free seats.</source>
        <translation>你可以马上发出邀请。有邀请的人都可以入座，空位由机器人补上。</translation>
    </message>
</context>
<context>
    <name>BotPlace</name>
    <message>
        <source>Changes this bot&apos;s level</source>
        <translation>更改这个电脑玩家的难度</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Ask for a seat</source>
        <translation>排队入座</translation>
    </message>
    <message>
        <source>This page is out of date. Load it again.</source>
        <translation>此页面已过期，请重新加载。</translation>
    </message>
    <message>
        <source>A bot is playing for you. Your seat is kept.</source>
        <translation>电脑正在替你出牌，你的座位仍会保留。</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>你的座位已在另一个标签页打开。</translation>
    </message>
    <message>
        <source>If you have the app, paste this page’s address under Play online.</source>
        <translation>如果你已安装游戏，可在“在线对战”中粘贴此页网址。</translation>
    </message>
    <message>
        <source>This browser is too old. Update it, or use another.</source>
        <translation>此浏览器版本过旧，请更新或改用其他浏览器。</translation>
    </message>
    <message>
        <source>The table does not answer. Check your Wi-Fi, and try again.</source>
        <translation>牌桌没有响应。请检查 Wi-Fi 后重试。</translation>
    </message>
    <message>
        <source>The table does not answer, so the host may have closed it. If it comes back, this page returns to it.</source>
        <translation>牌桌没有响应，房主可能已将它关闭。如果牌桌恢复，本页会自动回到牌桌。</translation>
    </message>
    <message>
        <source>Tap or slide over cards to select them. Swipe up to play, and flick sideways to sort.</source>
        <translation>点一下或滑过牌即可选牌。向上滑出牌，左右快滑排序。</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>其他在场的人</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>其他玩家</translation>
    </message>
    <message>
        <source>Use in the app, or on another device</source>
        <translation>在应用或另一台设备使用</translation>
    </message>
    <message>
        <source>A new recovery code replaces the last one.</source>
        <translation>新的恢复码会取代旧的。</translation>
    </message>
</context>
<context>
    <name>CalendarPanel</name>
    <message>
        <source>Streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连续</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>已玩天数</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>As good as Hard</source>
        <translation>不输“困难”</translation>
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
        <translation>剩1张！</translation>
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
        <translation>方块{rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>梅花{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>红桃{rank}</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>黑桃{rank}</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>葫芦</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>pair of {ranks}</source>
        <translation>一对{ranks}</translation>
    </message>
    <message>
        <source>three {ranks}</source>
        <translation>三条{ranks}</translation>
    </message>
    <message>
        <source>two pair, {ranks} up</source>
        <translation>两对（{ranks}大）</translation>
    </message>
    <message>
        <source>straight, {first} to {last}</source>
        <translation>{first}到{last}的顺子</translation>
    </message>
    <message>
        <source>flush, {card} high</source>
        <translation>同花（{card}大）</translation>
    </message>
    <message>
        <source>full house, {ranks}</source>
        <translation>葫芦（三条{ranks}）</translation>
    </message>
    <message>
        <source>four {ranks}</source>
        <translation>四条{ranks}</translation>
    </message>
    <message>
        <source>straight flush, {first} to {last}</source>
        <translation>{first}到{last}的同花顺</translation>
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
        <translation>不出</translation>
    </message>
</context>
<context>
    <name>ChallengesScreen</name>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战朋友</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>打这手牌</translation>
    </message>
    <message>
        <source>Copy your reply</source>
        <translation>复制你的回复</translation>
    </message>
    <message>
        <source>Copy the challenge</source>
        <translation>复制挑战</translation>
    </message>
    <message>
        <source>This deal was not saved</source>
        <translation>这一局没有保存</translation>
    </message>
    <message>
        <source>Same cards, two players</source>
        <translation>同一手牌，两个人打</translation>
    </message>
    <message>
        <source>Send any finished deal from its result or its review. Your friend plays your cards, and you compare scores.</source>
        <translation>任何打完的一局，都能从结果或复盘发送。朋友打你的牌，再比较分数。</translation>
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
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
</context>
<context>
    <name>ChoicesPanel</name>
    <message>
        <source>What your choices cost</source>
        <translation>每个选择的损失</translation>
    </message>
</context>
<context>
    <name>CloseSheet</name>
    <message>
        <source>Close the table?</source>
        <translation>解散牌桌？</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>解散牌桌</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Give the club a name.</source>
        <translation>请给俱乐部起个名字。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>The file could not be saved: {reason}</source>
        <translation>无法保存文件：{reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>已保存为 {file}</translation>
    </message>
    <message>
        <source>Members online: {online} of {members}</source>
        <translation>{members}位成员中{online}位在线</translation>
    </message>
    <message>
        <source>Join {club} in Big 2:</source>
        <translation>来锄大地加入{club}：</translation>
    </message>
    <message>
        <source>Back to the event</source>
        <translation>返回赛事</translation>
    </message>
    <message>
        <source>“{name}” is booked for {time}. It opens {minutes} minutes early.</source>
        <translation>“{name}”预约在{time}，会提前{minutes}分钟开放。</translation>
    </message>
    <message>
        <source>You are not in that club, or its invite has changed. Ask for a new one.</source>
        <translation>你不在那个俱乐部，或者邀请已经更换。请索取新的邀请。</translation>
    </message>
    <message>
        <source>That has been called off.</source>
        <translation>这项预约已经取消。</translation>
    </message>
    <message>
        <source>That player has left the club.</source>
        <translation>那位玩家已退出俱乐部。</translation>
    </message>
    <message>
        <source>Only an organiser can do that.</source>
        <translation>只有组织者可以这样做。</translation>
    </message>
    <message>
        <source>First make another member an organiser.</source>
        <translation>请先让另一位成员成为组织者。</translation>
    </message>
    <message>
        <source>You can be in {clubs} clubs at most.</source>
        <translation>你最多可以加入{clubs}个俱乐部。</translation>
    </message>
    <message>
        <source>Too much is booked already. Call something off first.</source>
        <translation>预约太多了，请先取消一项。</translation>
    </message>
    <message>
        <source>That is too many changes. Try again later.</source>
        <translation>更改太频繁，请稍后再试。</translation>
    </message>
    <message>
        <source>That club is full, with {members} members.</source>
        <translation>那个俱乐部已满{members}人。</translation>
    </message>
    <message>
        <source>That event is full, with {entrants} players.</source>
        <translation>那场赛事已满{entrants}人。</translation>
    </message>
    <message>
        <source>That time has passed, or is too far ahead.</source>
        <translation>那个时间已经过了，或者太久以后。</translation>
    </message>
    <message>
        <source>People are at that table now.</source>
        <translation>那一桌现在有人。</translation>
    </message>
    <message>
        <source>It is too late for that event.</source>
        <translation>那场赛事已经截止。</translation>
    </message>
    <message>
        <source>The server no longer keeps that deal.</source>
        <translation>服务器已不再保存那一局。</translation>
    </message>
    <message>
        <source>Those rules need a newer version of Big 2.</source>
        <translation>这套规则需要更新的版本。</translation>
    </message>
    <message>
        <source>Unplayed cards, and any extra cost of them, are hidden until all tables finish.</source>
        <translation>所有牌桌打完之前，没出的牌和它们的额外罚分不会公开。</translation>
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
        <translation>复式赛</translation>
    </message>
    <message>
        <source>Club table</source>
        <translation>俱乐部牌桌</translation>
    </message>
    <message>
        <source>Coming: {count}</source>
        <translation>{count}人参加</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>现已开放</translation>
    </message>
    <message>
        <source>Not begun yet</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>最终排名</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>第{round}/{rounds}回合</translation>
    </message>
    <message>
        <source>This link does not work</source>
        <translation>这个链接无效</translation>
    </message>
    <message>
        <source>Ask the club for its latest link.</source>
        <translation>请向俱乐部索取最新的链接。</translation>
    </message>
    <message>
        <source>Too many requests</source>
        <translation>请求太频繁</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>请一分钟后再试。</translation>
    </message>
    <message>
        <source>It begins in {hours} h {minutes} min.</source>
        <translation>还有{hours}小时{minutes}分钟开始。</translation>
    </message>
    <message>
        <source>It begins in {days} d {hours} h {minutes} min.</source>
        <translation>还有{days}天{hours}小时{minutes}分钟开始。</translation>
    </message>
    <message>
        <source>This link leads to the table from {minutes} minutes before that.</source>
        <translation>开始前{minutes}分钟起，就能用这个链接入座。</translation>
    </message>
    <message>
        <source>{name} is booked</source>
        <translation>“{name}”已预约</translation>
    </message>
    <message>
        <source>Rounds: {rounds} · Deals in each: {deals}</source>
        <translation>{rounds}回合 · 每回合{deals}局</translation>
    </message>
    <message>
        <source>Season {number}</source>
        <translation>第{number}赛季</translation>
    </message>
    <message>
        <source>Since {day}</source>
        <translation>自{day}起</translation>
    </message>
    <message>
        <source>Until {day}</source>
        <translation>至{day}</translation>
    </message>
    <message>
        <source>Ended on {day}</source>
        <translation>已于{day}结束</translation>
    </message>
    <message>
        <source>Matches: {matches} · Wins: {wins}</source>
        <translation>{matches}场 · {wins}胜</translation>
    </message>
    <message>
        <source>Events: {count}</source>
        <translation>赛事：{count}</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>组织者</translation>
    </message>
    <message>
        <source>Deals played: {count}</source>
        <translation>已打{count}局</translation>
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
        <translation>还有{count}桌没打完</translation>
    </message>
    <message>
        <source>The next round begins in {seconds} s.</source>
        <translation>下一回合{seconds}秒后开始。</translation>
    </message>
    <message>
        <source>Waiting for players to come back.</source>
        <translation>等待玩家回来。</translation>
    </message>
    <message>
        <source>Be in Play online at the start, and you are taken to your seat.</source>
        <translation>开赛时留在“在线对战”，就会自动入座。</translation>
    </message>
    <message>
        <source>It begins once {fewest} players are here. So far: {count}</source>
        <translation>{fewest}人到齐就开始。目前：{count}</translation>
    </message>
    <message>
        <source>Round {round}, deal {deal}</source>
        <translation>第{round}回合第{deal}局</translation>
    </message>
    <message>
        <source>Table {table} · Score {score}</source>
        <translation>第{table}桌 · 得分 {score}</translation>
    </message>
    <message>
        <source>A bot played it</source>
        <translation>由机器人代打</translation>
    </message>
    <message>
        <source>These are the cards that the server fixed before the round.</source>
        <translation>这些正是服务器在回合开始前定下的牌。</translation>
    </message>
    <message>
        <source>These are not the cards that the server fixed before the round.</source>
        <translation>这些不是服务器在回合开始前定下的牌。</translation>
    </message>
</context>
<context>
    <name>ClubBookScreen</name>
    <message>
        <source>Plan an event</source>
        <translation>筹办赛事</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>预约牌桌</translation>
    </message>
    <message>
        <source>Book it</source>
        <translation>预约</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>A week earlier</source>
        <translation>上一周</translation>
    </message>
    <message>
        <source>A week later</source>
        <translation>下一周</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>An hour earlier</source>
        <translation>提前一小时</translation>
    </message>
    <message>
        <source>15 minutes earlier</source>
        <translation>提前15分钟</translation>
    </message>
    <message>
        <source>15 minutes later</source>
        <translation>推迟15分钟</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>推迟一小时</translation>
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
        <translation>%1号位</translation>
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
        <translation>复式赛</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>取消预约</translation>
    </message>
    <message>
        <source>Leave the event</source>
        <translation>退出赛事</translation>
    </message>
    <message>
        <source>Enter the event</source>
        <translation>报名参赛</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重连…</translation>
    </message>
    <message>
        <source>Choose a deal to see how the others played your cards.</source>
        <translation>选一局，看看其他人怎么打你的牌。</translation>
    </message>
    <message>
        <source>For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.</source>
        <translation>供8至64位成员参加。每桌打同样的牌，你的成绩会和拿同一手牌的人比较。</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Call the event off?</source>
        <translation>取消这场赛事？</translation>
    </message>
    <message>
        <source>No more rounds begin. Those that have begun still count.</source>
        <translation>不会再开新回合。已开始的回合仍然计分。</translation>
    </message>
    <message>
        <source>It is taken out of the club’s diary.</source>
        <translation>它会从俱乐部的日程中移除。</translation>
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
        <translation>更改%1的成员身份</translation>
    </message>
    <message>
        <source>The season before</source>
        <translation>上一个赛季</translation>
    </message>
    <message>
        <source>The season after</source>
        <translation>下一个赛季</translation>
    </message>
    <message>
        <source>A match of four gives 3, 2, 1 and 0 points by place. An event gives its winner 3 for each round.</source>
        <translation>四人比赛按名次得3、2、1、0分。赛事冠军每回合得3分。</translation>
    </message>
    <message>
        <source>Begin a new season</source>
        <translation>开始新赛季</translation>
    </message>
    <message>
        <source>Everybody starts again from no points. The standings so far are kept.</source>
        <translation>所有人从零分重新开始。之前的排名会保留。</translation>
    </message>
</context>
<context>
    <name>ClubTermsScreen</name>
    <message>
        <source>Start a club</source>
        <translation>创建俱乐部</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>名称和规则</translation>
    </message>
    <message>
        <source>Start the club</source>
        <translation>创建俱乐部</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The first season</source>
        <translation>第一个赛季</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>出牌限时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>The club’s name</source>
        <translation>俱乐部名称</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Choose other rules</source>
        <translation>改用其他规则</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>规则：%1</translation>
    </message>
</context>
<context>
    <name>ClubsSheet</name>
    <message>
        <source>My clubs</source>
        <translation>我的俱乐部</translation>
    </message>
    <message>
        <source>A club has its own house rules, a diary of tables and events, and a league. Start one, or use the invite that an organiser sent you.</source>
        <translation>俱乐部有自己的规则、牌局和赛事日程，还有联赛。创建一个，或使用组织者发给你的邀请。</translation>
    </message>
    <message>
        <source>Start a club</source>
        <translation>创建俱乐部</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>使用邀请</translation>
    </message>
    <message>
        <source>Name and rules</source>
        <translation>名称和规则</translation>
    </message>
    <message>
        <source>Replace the links</source>
        <translation>更换链接</translation>
    </message>
    <message>
        <source>Leave the club</source>
        <translation>退出俱乐部</translation>
    </message>
    <message>
        <source>Replace the club’s links?</source>
        <translation>更换俱乐部的链接？</translation>
    </message>
    <message>
        <source>The invite and the address of the standings that you have sent will stop working. Members stay.</source>
        <translation>已发出的邀请和排名网址将会失效。成员不受影响。</translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation>退出%1？</translation>
    </message>
    <message>
        <source>You need an invite to come back. When the last member leaves, the club and its standings are deleted.</source>
        <translation>需要邀请才能再加入。最后一位成员退出时，俱乐部和排名都会删除。</translation>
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
        <translation>这局是重打，不影响你的战绩。</translation>
    </message>
    <message>
        <source>{move} empties your hand and takes the best place that is left.</source>
        <translation>{move}可以出完手牌，拿到剩下最好的名次。</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes one play less to get rid of.</source>
        <translation>{move}剩下的牌能少用一手出完。</translation>
    </message>
    <message>
        <source>It</source>
        <translation>这样</translation>
    </message>
    <message>
        <source>{other} splits a pair: {cards}.</source>
        <translation>{other}拆了对子：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits a triple: {cards}.</source>
        <translation>{other}拆了三条：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your only straight: {cards}.</source>
        <translation>{other}拆了唯一的顺子：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your only flush: {cards}.</source>
        <translation>{other}拆了唯一的同花：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your only full house: {cards}.</source>
        <translation>{other}拆了唯一的葫芦：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your four of a kind: {cards}.</source>
        <translation>{other}拆了四条：{cards}。</translation>
    </message>
    <message>
        <source>{other} splits your straight flush: {cards}.</source>
        <translation>{other}拆了同花顺：{cards}。</translation>
    </message>
    <message>
        <source>{move} empties your hand and wins the deal.</source>
        <translation>{move}能出完牌，赢下这局。</translation>
    </message>
    <message>
        <source>{move} lets you win, whatever the others hold.</source>
        <translation>{move}能稳赢，不管别人有什么牌。</translation>
    </message>
    <message>
        <source>{move} gets you the best place that is left, whatever the others hold.</source>
        <translation>不管别人有什么牌，{move}都能让你拿到剩下最好的名次。</translation>
    </message>
    <message>
        <source>{move} leads several cards, and {name} has only one.</source>
        <translation>{move}一次出多张，而{name}只剩一张牌，接不了。</translation>
    </message>
    <message>
        <source>{move} is your highest single, and {name} has one card.</source>
        <translation>{name}只剩一张牌，{move}是用最大的单张顶住。</translation>
    </message>
    <message>
        <source>{move} gets in the way of {name}, who is about to go out.</source>
        <translation>{move}顶住了快出完的{name}。</translation>
    </message>
    <message>
        <source>{move} fights for the lead: no unseen card is higher but {cards}.</source>
        <translation>{move}是在抢先手：没见到的牌只有{cards}更大。</translation>
    </message>
    <message>
        <source>{move} cannot be beaten, so you lead next.</source>
        <translation>{move}没人压得过，下一轮由你先出。</translation>
    </message>
    <message>
        <source>{move} takes you below {count} cards, where each card costs less if you lose.</source>
        <translation>{move}能让手牌少于{count}张，即使输了，每张也罚得少些。</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it doubles your penalty.</source>
        <translation>{move}及时用掉2：留在手上罚分会加倍。</translation>
    </message>
    <message>
        <source>{move} uses a 2 in time: being caught with it costs {count} cards.</source>
        <translation>{move}及时用掉2：留在手上会算{count}张。</translation>
    </message>
    <message>
        <source>{move} scores more, for no one simple reason.</source>
        <translation>{move}得分更高，但没有单一简单的原因。</translation>
    </message>
    <message>
        <source>{move} gets rid of {cards}, which fits none of your combinations.</source>
        <translation>{move}能出掉{cards}，这张牌凑不成任何牌型。</translation>
    </message>
    <message>
        <source>{move} uses the lead to get rid of something low.</source>
        <translation>{move}趁先手打掉小牌。</translation>
    </message>
    <message>
        <source>{move} gets rid of {count} cards at once.</source>
        <translation>{move}一次能出掉{count}张牌。</translation>
    </message>
    <message>
        <source>It is your lowest answer.</source>
        <translation>能接的牌里，这手最小。</translation>
    </message>
    <message>
        <source>It keeps to the fewest plays that empty your hand.</source>
        <translation>这样出完手牌所需的手数最少。</translation>
    </message>
    <message>
        <source>You have nothing that you may play on this.</source>
        <translation>你没有能接的牌。</translation>
    </message>
    <message>
        <source>Any answer would break up a combination.</source>
        <translation>怎么接都得拆牌。</translation>
    </message>
    <message>
        <source>Any answer would cost you a king, an ace or a 2.</source>
        <translation>怎么接都得用掉K、A或2。</translation>
    </message>
    <message>
        <source>{move} leaves a hand that takes {count} fewer plays to get rid of.</source>
        <translation>{move}剩下的牌能少用{count}手出完。</translation>
    </message>
    <message>
        <source>{move} keeps {cards} for later.</source>
        <translation>{move}能把{cards}留到后面。</translation>
    </message>
    <message>
        <source>{other} is easier to beat.</source>
        <translation>{other}更容易被压。</translation>
    </message>
    <message>
        <source>{move} gets rid of a card, and a pass does not.</source>
        <translation>{move}能出掉一张牌，不出就一张也少不了。</translation>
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
        <translation>教练</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <translation>做一题</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>顶牌</translation>
    </message>
    <message>
        <source>A rival is nearly out</source>
        <translation>对手快出完了</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>过还是出</translation>
    </message>
    <message>
        <source>You can answer. Should you?</source>
        <translation>跟得上，但该跟吗？</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>拆还是留</translation>
    </message>
    <message>
        <source>Is the combination worth it?</source>
        <translation>这个牌型值得留吗？</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>必胜残局</translation>
    </message>
    <message>
        <source>Go out, whatever they hold</source>
        <translation>不管对手有什么都能出完</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>Find the move that you missed</source>
        <translation>找出你错过的打法</translation>
    </message>
    <message>
        <source>Your results, and every deal to review</source>
        <translation>你的战绩，每局都能复盘</translation>
    </message>
    <message>
        <source>History</source>
        <translation>战绩</translation>
    </message>
</context>
<context>
    <name>CodeEntry</name>
    <message>
        <source>Got a code?</source>
        <translation>有挑战码吗？</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>挑战码</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste the code, or the whole message that it came in. Your friends’ challenges and replies will be listed here.</source>
        <translation>粘贴代码或整条消息。朋友的挑战和回复会列在这里。</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Join with a code</source>
        <translation>输入加入码</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Code or address</source>
        <translation>加入码或地址</translation>
    </message>
    <message>
        <source>The code is on the host’s screen. An address works too, with or without its port.</source>
        <translation>加入码在房主的屏幕上。也可以输入地址，带不带端口都行。</translation>
    </message>
</context>
<context>
    <name>Company</name>
    <message>
        <source>Who is on</source>
        <translation>谁在线</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>This season is over. Matches count again once an organiser begins the next.</source>
        <translation>本赛季已结束。组织者开始新赛季后，比赛才会再计分。</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>第一名虚位以待</translation>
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
        <translation>拉黑</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>取消拉黑</translation>
    </message>
    <message>
        <source>You will not hear them or be seated with them again, and they cannot invite you. They are not told. A match that is on carries on.</source>
        <translation>你不会再看到对方的消息，也不会再同桌，对方也无法邀请你。对方不会收到通知。进行中的对局会继续。</translation>
    </message>
    <message>
        <source>Blocked. You will not be seated together again.</source>
        <translation>已拉黑。你们不会再被安排同桌。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>举报</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>举报 %1</translation>
    </message>
    <message>
        <source>You are friends on Facebook.</source>
        <translation>你们是 Facebook 好友。</translation>
    </message>
    <message>
        <source>Add as a friend</source>
        <translation>加为好友</translation>
    </message>
    <message>
        <source>Accept the friend request</source>
        <translation>接受好友申请</translation>
    </message>
    <message>
        <source>Withdraw the friend request</source>
        <translation>撤回好友申请</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Remove from friends</source>
        <translation>删除好友</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>要拉黑 %1 吗？</translation>
    </message>
</context>
<context>
    <name>ContactRow</name>
    <message>
        <source>Invited</source>
        <translation>已邀请</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>取消拉黑</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>Ask for a rematch</source>
        <translation>邀请再来一场</translation>
    </message>
</context>
<context>
    <name>CopyAction</name>
    <message>
        <source>Now paste it into a chat</source>
        <translation>可以粘贴到聊天里了</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>CoursePanel</name>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>每一轮你的预期得分。拖动即可回放。</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Over to %1</source>
        <translation>交给%1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>我是%1：看牌</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>你上次出牌之后</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>其他人请不要看。</translation>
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
        <translation>看结果</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Can a friend do better?</source>
        <translation>朋友能打得更好吗？</translation>
    </message>
    <message>
        <source>Waiting for your try</source>
        <translation>等你来打</translation>
    </message>
    <message>
        <source>Send this code. Your friend gets your cards and your opponents.</source>
        <translation>发送这个代码，朋友会拿到你的牌和你的对手。</translation>
    </message>
    <message>
        <source>Play your friend’s cards, with no hints or undo.</source>
        <translation>打朋友的那手牌，不能提示或悔牌。</translation>
    </message>
    <message>
        <source>Your friend had a hint or an undo.</source>
        <translation>朋友用过提示或悔牌。</translation>
    </message>
    <message>
        <source>Can you beat Hard?</source>
        <translation>能赢过“困难”吗？</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>还没打完</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>A new deal comes tomorrow.</source>
        <translation>明天会有新的一局。</translation>
    </message>
    <message>
        <source>Everyone with your rules gets these cards. One try, with no hints or undo.</source>
        <translation>使用相同规则的人都拿这手牌。只有一次机会，不能提示或悔牌。</translation>
    </message>
    <message>
        <source>Level with Hard</source>
        <translation>与“困难”打平</translation>
    </message>
    <message>
        <source>Ahead of Hard by {points}</source>
        <translation>领先“困难”{points}分</translation>
    </message>
    <message>
        <source>Behind Hard by {points}</source>
        <translation>落后“困难”{points}分</translation>
    </message>
    <message>
        <source>Level with your friend</source>
        <translation>与朋友打平</translation>
    </message>
    <message>
        <source>Ahead of your friend by {points}</source>
        <translation>领先朋友{points}分</translation>
    </message>
    <message>
        <source>Behind your friend by {points}</source>
        <translation>落后朋友{points}分</translation>
    </message>
    <message>
        <source>Hard scored {points} with the same cards.</source>
        <translation>“困难”机器人用同一手牌得{points}分。</translation>
    </message>
    <message>
        <source>Your friend scored {points} with the same cards.</source>
        <translation>朋友用同一手牌得{points}分。</translation>
    </message>
    <message>
        <source>Streak: {days}</source>
        <translation>连续{days}天</translation>
    </message>
    <message>
        <source>Big 2 deal of the day, {date}</source>
        <translation>锄大地每日一局 {date}</translation>
    </message>
    <message>
        <source>I played your Big 2 challenge.</source>
        <translation>我打完你的锄大地挑战了。</translation>
    </message>
    <message>
        <source>Can you beat my Big 2 score with the same cards?</source>
        <translation>锄大地：同一手牌，你能赢过我吗？</translation>
    </message>
    <message>
        <source>Paste this under Deal of the day, then Challenges:</source>
        <translation>到“每日一局”的“挑战”粘贴：</translation>
    </message>
    <message>
        <source>There is no challenge code here. One begins with {prefix}-.</source>
        <translation>找不到挑战码。挑战码以 {prefix}- 开头。</translation>
    </message>
    <message>
        <source>This challenge code is mistyped or cut short. Copy it again, all of it.</source>
        <translation>这个挑战码有误或不完整。请重新完整复制。</translation>
    </message>
    <message>
        <source>This is a code for house rules, not for a challenge.</source>
        <translation>这是规则代码，不是挑战码。</translation>
    </message>
    <message>
        <source>This challenge needs a newer version of Big 2.</source>
        <translation>这个挑战需要较新版本的锄大地。</translation>
    </message>
    <message>
        <source>This text is too long. Paste only the code.</source>
        <translation>文字太长。请只粘贴代码。</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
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
        <translation>挑战</translation>
    </message>
    <message>
        <source>Continue today’s deal</source>
        <translation>继续今天这一局</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>开始今日牌局</translation>
    </message>
    <message>
        <source>Copy today’s result</source>
        <translation>复制今天的成绩</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战朋友</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Your data was copied, checked and moved.</source>
        <translation>数据已复制、校验并迁移完毕。</translation>
    </message>
    <message>
        <source>Your data is already there.</source>
        <translation>你的数据已经在那里了。</translation>
    </message>
    <message>
        <source>{folder} already holds Big 2 data. Start Big 2 again to use it. Your matches and house rules will be added to it.</source>
        <translation>{folder} 中已有 Big 2 的数据，重新启动 Big 2 即可使用。你的比赛和自定规则会合并进去。</translation>
    </message>
    <message>
        <source>There is no room in {folder}. Nothing was moved.</source>
        <translation>{folder} 空间不足，未迁移任何数据。</translation>
    </message>
    <message>
        <source>Big 2 cannot write in {folder}. Nothing was moved.</source>
        <translation>Big 2 无法写入 {folder}，未迁移任何数据。</translation>
    </message>
    <message>
        <source>The copy in {folder} did not match your data, so that drive may be faulty. Nothing was moved.</source>
        <translation>{folder} 中的副本与原数据不一致，该磁盘可能有故障。未迁移任何数据。</translation>
    </message>
    <message>
        <source>Choose a folder outside Big 2’s own folders. Nothing was moved.</source>
        <translation>请选择 Big 2 自身文件夹以外的位置。未迁移任何数据。</translation>
    </message>
</context>
<context>
    <name>DataChooser</name>
    <message>
        <source>Choose a folder or drive for your data</source>
        <translation>选择存放数据的文件夹或磁盘</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>New matches are kept on this computer until Big 2 starts with this folder in reach:</source>
        <translation>新比赛会暂存在本机，直到 Big 2 启动时能访问这个文件夹：</translation>
    </message>
    <message>
        <source>Your matches, house rules and settings are kept in:</source>
        <translation>你的比赛、自定规则和设置保存在：</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>正在迁移…</translation>
    </message>
    <message>
        <source>Move my data</source>
        <translation>迁移数据</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>使用默认文件夹</translation>
    </message>
</context>
<context>
    <name>DecidersControl</name>
    <message>
        <source>In each run, tap the card whose suit breaks a tie.</source>
        <translation>在每种顺子里，点选用来比花色的那张牌。</translation>
    </message>
    <message>
        <source>Deciding card of %1</source>
        <translation>%1的关键牌</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>Scores %1 on average</source>
        <extracomment>A move&apos;s expected score for the deal.</extracomment>
        <translation>平均得%1分</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>The coach’s choice</source>
        <translation>教练的选择</translation>
    </message>
    <message>
        <source>Play both moves out</source>
        <translation>两种打法都打到底</translation>
    </message>
</context>
<context>
    <name>Diary</name>
    <message>
        <source>Coming up</source>
        <translation>即将举行</translation>
    </message>
    <message>
        <source>Nothing is booked yet. Every match at a club table counts in the season, with bots or without.</source>
        <translation>还没有预约。俱乐部牌桌的每场比赛都计入赛季，有没有机器人都一样。</translation>
    </message>
    <message>
        <source>Book a table</source>
        <translation>预约牌桌</translation>
    </message>
    <message>
        <source>Plan an event</source>
        <translation>筹办赛事</translation>
    </message>
    <message>
        <source>Past events</source>
        <translation>往期赛事</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>规则：%1</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>Evening</name>
    <message>
        <source>Your guests will have to leave too.</source>
        <translation>其他玩家也会一起离开。</translation>
    </message>
    <message>
        <source>The match ends here for everybody. Finished deals count.</source>
        <translation>这场会就此结束，已打完的局照算。</translation>
    </message>
    <message>
        <source>This match is rated, so hints, removing a player and closing wait for its end.</source>
        <translation>这场比赛计等级分，结束后才能给提示、移出玩家或解散牌桌。</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>马上回来</translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Number {place} in the queue</source>
        <translation>排第{place}位</translation>
    </message>
    <message>
        <source>The table in the middle</source>
        <translation>中间的牌桌</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战中</translation>
    </message>
    <message>
        <source>Has hints</source>
        <translation>有提示</translation>
    </message>
    <message>
        <source>You play the next deal</source>
        <translation>下一局轮到你上场</translation>
    </message>
    <message>
        <source>You are next in</source>
        <translation>下一位是你</translation>
    </message>
    <message>
        <source>You are number {place} in the queue</source>
        <translation>你排第{place}位</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>你正在观战</translation>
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
        <translation>固定座位</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>轮流让位</translation>
    </message>
    <message>
        <source>Loser out</source>
        <translation>输家让位</translation>
    </message>
    <message>
        <source>Players keep their seats. Whoever comes late takes a bot’s, or watches.</source>
        <translation>玩家不用让位。晚到的人会接替机器人，或者观战。</translation>
    </message>
    <message>
        <source>After each deal, one seat after another goes to the next in line.</source>
        <translation>每局之后，各个座位轮流让给排在最前的人。</translation>
    </message>
    <message>
        <source>After each deal, its loser makes way for the next in line.</source>
        <translation>每局之后，输得最多的人让位给排在最前的人。</translation>
    </message>
    <message>
        <source>A bot plays your seat until you are back.</source>
        <translation>机器人会替你出牌，直到你回来。</translation>
    </message>
    <message>
        <source>You keep your place, and others go ahead until you are back.</source>
        <translation>你的位次会保留，你回来之前其他人会先上。</translation>
    </message>
    <message>
        <source>You have paused the table. No clock runs.</source>
        <translation>你暂停了牌局，计时已停止。</translation>
    </message>
    <message>
        <source>The host has paused the table. No clock runs.</source>
        <translation>房主暂停了牌局，计时已停止。</translation>
    </message>
    <message>
        <source>Level at the top</source>
        <translation>并列第一</translation>
    </message>
    <message>
        <source>{name} is ahead</source>
        <translation>{name}领先</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name}是今晚的赢家</translation>
    </message>
    <message>
        <source>Best in this match: {names}, with {points}.</source>
        <translation>本场最高分：{names}，{points}。</translation>
    </message>
    <message>
        <source>{payer} → {payee}: {points}</source>
        <translation>{payer} → {payee}：{points}</translation>
    </message>
    <message>
        <source>The fewest transfers of points that leave everybody even.</source>
        <translation>用最少的次数结清大家的分数。</translation>
    </message>
    <message>
        <source>Under these rules, nobody pays anybody.</source>
        <translation>按这套规则，大家不用互相结算。</translation>
    </message>
    <message>
        <source>Everybody is even.</source>
        <translation>大家都打平。</translation>
    </message>
    <message>
        <source>The bots together: {points}</source>
        <translation>机器人合计：{points}</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>结算</translation>
    </message>
</context>
<context>
    <name>ExcuseButtons</name>
    <message>
        <source>Let a bot play for %1</source>
        <translation>让机器人替%1出牌</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
</context>
<context>
    <name>FindRulesScreen</name>
    <message>
        <source>Find my rules</source>
        <translation>找出我的规则</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>已答%1题，共%2题</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这套规则</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>May you play these on the cards on the table?</source>
        <translation>这手牌可以压桌上的牌吗？</translation>
    </message>
    <message>
        <source>May you play these on the highest card of all?</source>
        <translation>连最大的那张牌也可以这样压吗？</translation>
    </message>
    <message>
        <source>You passed earlier in this trick. May you still play this card?</source>
        <translation>这一轮你选过不出，还能出吗？</translation>
    </message>
    <message>
        <source>May these three be played on their own?</source>
        <translation>这三张可以单独出吗？</translation>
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
        <translation>方块最小，黑桃最大</translation>
    </message>
    <message>
        <source>Clubs low, spades high</source>
        <translation>梅花最小，黑桃最大</translation>
    </message>
    <message>
        <source>Clubs low, diamonds high</source>
        <translation>梅花最小，方块最大</translation>
    </message>
    <message>
        <source>How do the suits go, from lowest to highest?</source>
        <translation>花色从小到大怎么排？</translation>
    </message>
    <message>
        <source>Which is the highest straight?</source>
        <translation>哪一个顺子最大？</translation>
    </message>
    <message>
        <source>We count the cards left</source>
        <translation>数剩下的牌</translation>
    </message>
    <message>
        <source>We play on for second place</source>
        <translation>继续争第二名</translation>
    </message>
    <message>
        <source>Somebody plays their last card. What happens next?</source>
        <translation>有人出了最后一张牌，接下来呢？</translation>
    </message>
</context>
<context>
    <name>FinderOutcome</name>
    <message>
        <source>With nothing to go on, start from</source>
        <translation>没有线索，可以先玩</translation>
    </message>
    <message>
        <source>Your rules are nearest to</source>
        <translation>你的规则最接近</translation>
    </message>
    <message>
        <source>Your answers match</source>
        <translation>你的答案符合</translation>
    </message>
    <message>
        <source>Changed for you: %1</source>
        <translation>已为你修改：%1</translation>
    </message>
</context>
<context>
    <name>FriendCode</name>
    <message>
        <source>Your friend code</source>
        <translation>你的好友码</translation>
    </message>
    <message>
        <source>Whoever enters it becomes your friend, and sees when you are online.</source>
        <translation>输入它的人会成为你的好友，并看到你何时在线。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>获取新代码</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>要更换代码吗？</translation>
    </message>
    <message>
        <source>The old code stops working. Your friends stay.</source>
        <translation>旧好友码会失效，你的好友不受影响。</translation>
    </message>
</context>
<context>
    <name>FriendRequest</name>
    <message>
        <source>%1 wants to be your friend.</source>
        <translation>%1 想加你为好友。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
</context>
<context>
    <name>FriendsScreen</name>
    <message>
        <source>Bring your friends</source>
        <translation>叫上朋友一起玩</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>还没有人</translation>
    </message>
    <message>
        <source>Nobody is blocked or muted</source>
        <translation>没有拉黑或屏蔽任何人</translation>
    </message>
    <message>
        <source>Send a friend your code, or enter theirs. You can also add the people you have played with.</source>
        <translation>把你的好友码发给朋友，或输入对方的好友码。你也可以添加一起玩过的人。</translation>
    </message>
    <message>
        <source>None of your Facebook friends plays here yet.</source>
        <translation>你的 Facebook 好友都还没在这里玩。</translation>
    </message>
    <message>
        <source>The people you play with on this server will be listed here.</source>
        <translation>在这个服务器和你玩过的人会列在这里。</translation>
    </message>
    <message>
        <source>To mute, block or report somebody, tap their picture at a table.</source>
        <translation>想屏蔽、拉黑或举报某人，请在牌桌点一下对方的头像。</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀请好友</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Find Facebook friends</source>
        <translation>查找 Facebook 好友</translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>添加好友</translation>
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
        <translation>已拉黑</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重连…</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>代码或链接</translation>
    </message>
    <message>
        <source>Your friend finds their code under Friends.</source>
        <translation>你的朋友可以在“好友”中找到自己的好友码。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>GuestTools</name>
    <message>
        <source>Get a recovery code</source>
        <translation>获取恢复码</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>修改名字</translation>
    </message>
    <message>
        <source>Use on another device</source>
        <translation>在另一台设备使用</translation>
    </message>
    <message>
        <source>Replace your recovery code</source>
        <translation>更换恢复码</translation>
    </message>
    <message>
        <source>This is your name on this server, on all your devices.</source>
        <translation>这是你在这个服务器的名字，所有设备通用。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>要更换代码吗？</translation>
    </message>
    <message>
        <source>The recovery code that you have now stops working.</source>
        <translation>你现有的恢复码会失效。</translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation>获取新代码</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Missing sure wins</source>
        <translation>错过必胜</translation>
    </message>
    <message>
        <source>Letting rivals out</source>
        <translation>放走对手</translation>
    </message>
    <message>
        <source>Answering too often</source>
        <translation>太常跟牌</translation>
    </message>
    <message>
        <source>Passing too often</source>
        <translation>太常不出</translation>
    </message>
    <message>
        <source>Breaking up combinations</source>
        <translation>乱拆牌型</translation>
    </message>
    <message>
        <source>Clinging to combinations</source>
        <translation>舍不得拆牌</translation>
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
        <translation>先出错牌</translation>
    </message>
    <message>
        <source>Near the end, count what can still beat you.</source>
        <translation>快结束时，算算还有什么牌压得过你。</translation>
    </message>
    <message>
        <source>Against one or two cards, play high, or play more cards than they hold.</source>
        <translation>对手只剩一两张时，要出大牌，或出比他手上更多的张数。</translation>
    </message>
    <message>
        <source>Pass when an answer would spoil your plan.</source>
        <translation>跟牌会打乱计划时，就不出。</translation>
    </message>
    <message>
        <source>A card that fits now may never fit again.</source>
        <translation>现在出得掉的牌，以后未必还有机会。</translation>
    </message>
    <message>
        <source>Before you play, count the plays that your hand will still need.</source>
        <translation>出牌前，先算算剩下的牌还要出几手。</translation>
    </message>
    <message>
        <source>A combination is worth little if you never get the lead for it.</source>
        <translation>拿不到出牌权，再好的牌型也没用。</translation>
    </message>
    <message>
        <source>Keep aces and 2s until you have a use for the lead.</source>
        <translation>A和2留到需要出牌权时再出。</translation>
    </message>
    <message>
        <source>Take the lead while there is still time to use it.</source>
        <translation>趁还来得及，把出牌权抢过来。</translation>
    </message>
    <message>
        <source>Lead what is hardest to play later, or a size that you can win back.</source>
        <translation>先出以后最难出的牌，或你收得回来的张数。</translation>
    </message>
    <message>
        <source>Seen in {seen} of {deals} deals. It costs {points} points a deal.</source>
        <translation>{deals}局中有{seen}局出现，每局损失{points}分。</translation>
    </message>
    <message>
        <source>No fault of yours comes up often enough to be a habit.</source>
        <translation>你的失误都不常出现，还算不上习惯。</translation>
    </message>
    <message>
        <source>The coach names your two costliest habits. Deals to go: {count}.</source>
        <translation>教练会指出你最丢分的两个习惯。还差{count}局。</translation>
    </message>
</context>
<context>
    <name>HabitsPanel</name>
    <message>
        <source>Your habits</source>
        <translation>你的习惯</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translation>做题练习</translation>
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
        <translation>要不起，自动不出</translation>
    </message>
    <message>
        <source>Hint: play these.</source>
        <translation>提示：出这手牌。</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>提示：不出。</translation>
    </message>
    <message>
        <source>You have a play selected. Pass again if you mean it</source>
        <translation>你已经选好了牌。确定不出，请再点一次</translation>
    </message>
    <message>
        <source>The table had a fault, and has gone back to its last saved move</source>
        <translation>牌桌出错，已回到最后保存的一步</translation>
    </message>
    <message>
        <source>You have no play here: pass</source>
        <translation>没有能出的牌，请点“不出”</translation>
    </message>
    <message>
        <source>My order</source>
        <translation>自定顺序</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>按花色</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>按点数</translation>
    </message>
    <message>
        <source>By combo</source>
        <translation>按牌型</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}，已选中</translation>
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
        <translation>左右键在牌之间移动，空格键选牌，Enter 键出牌，P 键不出。</translation>
    </message>
</context>
<context>
    <name>HandTools</name>
    <message>
        <source>Change the sort. Now: %1</source>
        <translation>更改排序。当前：%1</translation>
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
        <translation>自动不出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>盖牌</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <translation>盖住我的牌</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Basics</source>
        <translation>入门</translation>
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
        <translation>计分</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. Everyone else is penalised for the cards they still hold.</source>
        <translation>最先出完手牌的人获胜，其他人按剩下的牌罚分。</translation>
    </message>
    <message>
        <source>The leader plays any combination. In turn, each player beats it with as many cards, or passes. When everyone else has passed, the trick is over and whoever played last leads the next.</source>
        <translation>先出的人可以出任意牌型。其他人依次用张数相同、更大的牌压过，或者不出。其他人都不出时，这一轮结束，最后出牌的人下一轮先出。</translation>
    </message>
    <message>
        <source>The 3 is the lowest rank. The 2 is the highest, above the ace: that is the big two.</source>
        <translation>3最小，2最大，比A还大，所以锄大地也叫“大老二”。</translation>
    </message>
    <message>
        <source>At every level, a bot sees only its own cards and what has been played. Bots never team up.</source>
        <translation>不论哪种难度，机器人都只看得到自己的牌和已出的牌，也从不联手。</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Ranks and suits</source>
        <translation>点数与花色</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>The bots play fair</source>
        <translation>机器人不作弊</translation>
    </message>
    <message>
        <source>Any card is a single, and two of one rank are a pair. Between pairs of the same rank, the one with the highest suit wins.</source>
        <translation>任意一张牌是单张，两张点数相同的牌是对子。对子点数相同时，有最大花色的一方大。</translation>
    </message>
    <message>
        <source>These are the five-card hands, from weakest to strongest.</source>
        <translation>五张牌型从小到大排列如下。</translation>
    </message>
    <message>
        <source>A full house is three of one rank and two of another. Only the three count.</source>
        <translation>葫芦是三条带一对，只比三条的大小。</translation>
    </message>
    <message>
        <source>Small plays</source>
        <translation>基本牌型</translation>
    </message>
    <message>
        <source>Five-card hands</source>
        <translation>五张牌型</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Full house and four of a kind</source>
        <translation>葫芦与四条（金刚）</translation>
    </message>
    <message>
        <source>These runs do not count: {runs}.</source>
        <translation>这些不算顺子：{runs}。</translation>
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
        <translation>有牌能压也可以不出，但轮到你先出时必须出牌。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>首出</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>The last card</source>
        <translation>最后一张牌</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>罚分</translation>
    </message>
    <message>
        <source>Slide and stop</source>
        <translation>滑过再停下</translation>
    </message>
    <message>
        <source>Let go at speed to sort by rank, suit or combination.</source>
        <translation>快速拨开手指，按点数、花色或牌型排序。</translation>
    </message>
    <message>
        <source>Moves a card. Beside its fellows, it makes a group.</source>
        <translation>移动一张牌。放在能搭配的牌旁边，就成为一组。</translation>
    </message>
    <message>
        <source>Tap a group’s tab</source>
        <translation>点按牌组的标签</translation>
    </message>
    <message>
        <source>Selects the group. Swipe up from the tab to play it.</source>
        <translation>选中整组牌。从标签向上滑即可出牌。</translation>
    </message>
    <message>
        <source>A deal, scored</source>
        <translation>计分示例</translation>
    </message>
    <message>
        <source>Play all your cards as soon as you can. The others play on for the places that are left, and an earlier place scores more.</source>
        <translation>尽快出完手牌。其他人继续争剩下的名次，名次越靠前得分越高。</translation>
    </message>
    <message>
        <source>Playing on for places</source>
        <translation>继续争名次</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>点按</translation>
    </message>
    <message>
        <source>Selects a card, or puts it back.</source>
        <translation>选中一张牌，或把它放回。</translation>
    </message>
    <message>
        <source>Swipe up</source>
        <translation>上滑</translation>
    </message>
    <message>
        <source>Plays the selection, or the card under your finger.</source>
        <translation>打出选中的牌，或手指按着的那张。</translation>
    </message>
    <message>
        <source>Selects every card that you cross.</source>
        <translation>选中滑过的每一张牌。</translation>
    </message>
    <message>
        <source>Flick sideways</source>
        <translation>快速横划</translation>
    </message>
    <message>
        <source>Hold and drag</source>
        <translation>长按拖动</translation>
    </message>
    <message>
        <source>Tap a chip</source>
        <translation>点牌型按钮</translation>
    </message>
    <message>
        <source>Steps through your legal plays of that kind.</source>
        <translation>依次选出该牌型所有能出的牌。</translation>
    </message>
    <message>
        <source>Move between your cards. With Shift, carry the card along.</source>
        <translation>在手牌之间移动。按住 Shift 可带着牌一起移。</translation>
    </message>
    <message>
        <source>Space or ↑</source>
        <translation>空格或 ↑</translation>
    </message>
    <message>
        <source>Select the card, or put it back.</source>
        <translation>选中这张牌，或把它放回。</translation>
    </message>
    <message>
        <source>Backspace or ↓</source>
        <translation>Backspace 或 ↓</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>取消选牌。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the selection.</source>
        <translation>打出选中的牌。</translation>
    </message>
    <message>
        <source>Step through the plays of that chip.</source>
        <translation>依次选出对应牌型按钮的牌。</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>不出。</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>查看提示。</translation>
    </message>
    <message>
        <source>Sort your hand.</source>
        <translation>排列手牌。</translation>
    </message>
    <message>
        <source>Select the next group.</source>
        <translation>选中下一组牌。</translation>
    </message>
    <message>
        <source>Undo your last move.</source>
        <translation>悔牌，撤回上一步。</translation>
    </message>
    <message>
        <source>List this deal’s plays.</source>
        <translation>查看本局出牌记录。</translation>
    </message>
    <message>
        <source>Show the cards seen.</source>
        <translation>显示记牌器。</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>显示比分。</translation>
    </message>
    <message>
        <source>Show the other people at the table.</source>
        <translation>显示牌桌上的其他人。</translation>
    </message>
    <message>
        <source>Open the menu, or go back.</source>
        <translation>打开菜单，或返回。</translation>
    </message>
    <message>
        <source>Move to the next button.</source>
        <translation>移到下一个按钮。</translation>
    </message>
    <message>
        <source>Show this list.</source>
        <translation>显示此列表。</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>全屏显示。</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>触屏与鼠标</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
    <message>
        <source>How to play</source>
        <translation>玩法介绍</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>边玩边学</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Learn by playing a guided deal</source>
        <translation>跟着指引打一局，边玩边学</translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message>
        <source>Big 2</source>
        <translation>锄大地</translation>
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
        <translation>全部规则</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>单局胜率</translation>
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
        <translation>准确率</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <translation>无法打开 {file}。</translation>
    </message>
    <message>
        <source>Imported. The match is first in your history.</source>
        <translation>已导入，这场比赛排在战绩的最前面。</translation>
    </message>
    <message>
        <source>That match is already in your history.</source>
        <translation>战绩里已经有这场比赛了。</translation>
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
        <translation>部分比赛</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Hint used</source>
        <translation>用过提示</translation>
    </message>
    <message>
        <source>Undo used</source>
        <translation>悔过牌</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>Deal {number}, won</source>
        <translation>第{number}局，获胜</translation>
    </message>
    <message>
        <source>Accuracy {percent}</source>
        <translation>准确率{percent}</translation>
    </message>
    <message>
        <source>That is too large to be a match, which takes {size} MB at most.</source>
        <translation>内容太大，不是比赛记录。比赛记录最大为 {size} MB。</translation>
    </message>
    <message>
        <source>There is no match in that text. One begins with “Big 2 match, format 1”.</source>
        <translation>这段文字里没有比赛记录。比赛记录以“Big 2 match, format 1”开头。</translation>
    </message>
    <message>
        <source>That match needs a newer version of Big 2.</source>
        <translation>这场比赛需要更新版本的 Big 2。</translation>
    </message>
    <message>
        <source>The match is cut short after line {line}.</source>
        <translation>比赛记录不完整，到第{line}行就断了。</translation>
    </message>
    <message>
        <source>Line {line} cannot be read.</source>
        <translation>无法读取第{line}行。</translation>
    </message>
    <message>
        <source>The rules in line {line} cannot be read.</source>
        <translation>无法读取第{line}行的规则。</translation>
    </message>
    <message>
        <source>The cards in line {line} cannot be read.</source>
        <translation>无法读取第{line}行的牌。</translation>
    </message>
    <message>
        <source>The hand in line {line} could not have been dealt.</source>
        <translation>第{line}行的手牌不可能发得出来。</translation>
    </message>
    <message>
        <source>The move in line {line} is out of turn.</source>
        <translation>第{line}行的出牌顺序不对。</translation>
    </message>
    <message>
        <source>The move in line {line} breaks the rules.</source>
        <translation>第{line}行的出牌不合规则。</translation>
    </message>
    <message>
        <source>The scores in line {line} do not fit the moves.</source>
        <translation>第{line}行的得分与出牌记录不符。</translation>
    </message>
    <message>
        <source>{cause}
Nothing was imported.</source>
        <translation>{cause}
未导入任何内容。</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Review the latest deal</source>
        <translation>复盘最近一局</translation>
    </message>
    <message>
        <source>Show all matches</source>
        <translation>显示所有比赛</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>打一场</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine. Charts appear after 10 deals.</source>
        <translation>共统计%1。准确率是你的选择中“最佳”和“不错”所占的比例。打满10局后显示图表。</translation>
    </message>
    <message>
        <source>Based on %1. Accuracy is the share of your choices that were best or fine.</source>
        <translation>共统计%1。准确率是你的选择中“最佳”和“不错”所占的比例。</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>删除这场比赛？</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1将被永久删除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation>导入比赛</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open an exported match, or copy its text from a chat and paste it. You can review it, and it does not count in your results.</source>
        <translation>打开导出的比赛文件，或从聊天中复制比赛记录再粘贴。导入的比赛可以复盘，不计入你的战绩。</translation>
    </message>
</context>
<context>
    <name>HoldSheet</name>
    <message>
        <source>Be right back</source>
        <translation>马上回来</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在场的人</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>我回来了</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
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
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Your last match</source>
        <translation>上一场比赛</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Choose rules and level</source>
        <translation>选择规则和难度</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>找出我的规则</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速开局</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法介绍</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>HostScreen</name>
    <message>
        <source>Change the table</source>
        <translation>修改牌桌</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>创建牌桌</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>创建牌桌</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>开桌</translation>
    </message>
    <message>
        <source>Open to everyone</source>
        <translation>对所有人公开</translation>
    </message>
    <message>
        <source>Otherwise, only people with the invite or the code can join.</source>
        <translation>不公开时，有邀请或加入码的人才能加入。</translation>
    </message>
    <message>
        <source>The table’s name, if you like</source>
        <translation>牌桌名称（选填）</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>你的牌桌</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>出牌限时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>When time runs out, the player passes, or leads their lowest card.</source>
        <translation>超时算作不出；如果轮到先出，则自动出最小的牌。</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Your seat is waiting</source>
        <translation>你的座位还留着</translation>
    </message>
    <message>
        <source>A bot plays for you while you are away. If the match ends without you, you come last.</source>
        <translation>你不在时由机器人代打。如果比赛结束时你还没回来，就算最后一名。</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>快速匹配</translation>
    </message>
    <message>
        <source>Your club</source>
        <translation>你的俱乐部</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>我的俱乐部</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Friends on: %1</source>
        <translation>在线好友：%1</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>你的比赛</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Table code</source>
        <translation>加入码</translation>
    </message>
    <message>
        <source>Bring your friends</source>
        <translation>叫上朋友一起玩</translation>
    </message>
    <message>
        <source>Send them the invite, or let them scan it. It opens in any browser.</source>
        <translation>发送邀请，或让朋友扫码。用浏览器就能打开。</translation>
    </message>
    <message>
        <source>On this Wi-Fi or hotspot, point a phone’s camera here. Nobody needs the app.</source>
        <translation>连上同一个 Wi-Fi 或热点，用手机相机扫描这里，无需安装游戏。</translation>
    </message>
    <message>
        <source>Show the QR code larger</source>
        <translation>放大二维码</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>用浏览器</translation>
    </message>
    <message>
        <source>In the app</source>
        <translation>用游戏应用</translation>
    </message>
    <message>
        <source>On this device’s other networks:</source>
        <translation>在本机的其他网络上：</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀请好友</translation>
    </message>
</context>
<context>
    <name>Invited</name>
    <message>
        <source>%1 invites you to a table.</source>
        <translation>%1邀请你一起打牌。</translation>
    </message>
    <message>
        <source>%1 asks for a rematch.</source>
        <translation>%1 想和你再来一场。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不用</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>Point a phone here to join</source>
        <translation>用手机扫码即可加入</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>加入码</translation>
    </message>
    <message>
        <source>The table is locked</source>
        <translation>牌桌已锁定</translation>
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
        <translation>这套规则只能坐{seats}人，请先移出一位玩家。</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>正在加入</translation>
    </message>
    <message>
        <source>The system would not let Big 2 open a table ({reason}). Allow Big 2 to use the local network, then try again.</source>
        <translation>系统不允许 Big 2 创建牌桌（{reason}）。请允许 Big 2 使用本地网络后重试。</translation>
    </message>
    <message>
        <source>This device is on no network. Join a Wi-Fi or turn on a hotspot.</source>
        <translation>本机未连接网络。请连接 Wi-Fi 或开启热点。</translation>
    </message>
    <message>
        <source>This table cannot be listed nearby, so give people its code.</source>
        <translation>附近的人搜不到这张牌桌，请把加入码告诉他们。</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Another version of Big 2</source>
        <translation>其他版本的 Big 2</translation>
    </message>
    <message>
        <source>Update needed</source>
        <translation>需要更新</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>已入座 {taken}/{seats}</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>比赛中</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>已满</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>You have a seat here</source>
        <translation>这里有你的座位</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>正在连接房主…</translation>
    </message>
    <message>
        <source>Looking for the host. You will be back in when they are.</source>
        <translation>正在寻找房主。房主回来后，你会自动回到牌桌。</translation>
    </message>
    <message>
        <source>Waiting for the host to start</source>
        <translation>等待房主开始</translation>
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
        <translation>出牌不限时</translation>
    </message>
    <message>
        <source>{seconds} s a turn</source>
        <translation>每步{seconds}秒</translation>
    </message>
    <message>
        <source>You, the host</source>
        <translation>你（房主）</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>{level}机器人</translation>
    </message>
    <message>
        <source>Has not decided</source>
        <translation>还没决定</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting… Your seat is kept.</source>
        <translation>连接已断开。正在重连…你的座位会保留。</translation>
    </message>
    <message>
        <source>This device has lost its network. Check your Wi-Fi. Your seat is kept.</source>
        <translation>这台设备的网络已断开，请检查你的 Wi-Fi。你的座位会保留。</translation>
    </message>
    <message>
        <source>The host has stepped away. Your seat is kept.</source>
        <translation>房主暂时离开了，你的座位会保留。</translation>
    </message>
    <message>
        <source>The host removed you from the table while you were away.</source>
        <translation>你离线期间，房主已把你移出牌桌。</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>房主已把你移出牌桌。</translation>
    </message>
    <message>
        <source>The host has locked that table. Ask them to unlock it.</source>
        <translation>房主锁定了那张牌桌，请对方解锁。</translation>
    </message>
    <message>
        <source>You no longer have a seat. While you were away, the table closed, the host removed you, or the wait for you ran out.</source>
        <translation>你已没有座位。你离线期间，牌桌已关闭、房主把你移出，或等待已超时。</translation>
    </message>
    <message>
        <source>Somebody here has your name or picture, so at this table you are {name}.</source>
        <translation>这里已有人用了你的名字或头像，所以你在这桌是{name}。</translation>
    </message>
    <message>
        <source>Type the code that is on the host’s screen.</source>
        <translation>请输入房主屏幕上的加入码。</translation>
    </message>
    <message>
        <source>That is not a join code. Compare it with the host’s screen.</source>
        <translation>加入码不正确，请与房主的屏幕核对。</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>端口必须是1到65535之间的数字。</translation>
    </message>
    <message>
        <source>That is not an address. One looks like 192.168.1.20:22822 or [fd00::2]:22822.</source>
        <translation>地址格式不对。示例：192.168.1.20:22822 或 [fd00::2]:22822。</translation>
    </message>
    <message>
        <source>No table answered there. Check that you are on the host’s Wi-Fi or hotspot, that the table is still open, and that the host’s firewall allows Big 2.</source>
        <translation>没有牌桌响应。请确认你连着房主的 Wi-Fi 或热点，牌桌仍然开着，并且房主的防火墙允许 Big 2 通过。</translation>
    </message>
    <message>
        <source>The host sent something that Big 2 cannot understand, so you left the table.</source>
        <translation>房主发来了 Big 2 无法识别的内容，你已离开牌桌。</translation>
    </message>
    <message>
        <source>Update needed. The host has a newer Big 2: update yours to join.</source>
        <translation>需要更新。房主的 Big 2 版本较新，请更新后再加入。</translation>
    </message>
    <message>
        <source>Update needed. The host has an older Big 2: ask them to update it.</source>
        <translation>需要更新。房主的 Big 2 版本较旧，请让房主更新。</translation>
    </message>
    <message>
        <source>Update needed. You and the host have different versions of Big 2.</source>
        <translation>需要更新。你和房主的 Big 2 版本不同。</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>这桌已满，请让房主腾个座位。</translation>
    </message>
    <message>
        <source>That table is in the middle of a match. You can join before its next one.</source>
        <translation>这桌正在比赛，下一场开始前可以加入。</translation>
    </message>
    <message>
        <source>The host has let a bot play for you. Take your seat back under Play nearby.</source>
        <translation>房主已让机器人替你出牌。到“附近联机”即可回到你的座位。</translation>
    </message>
    <message>
        <source>Another copy of your Big 2 has taken over your seat.</source>
        <translation>你在别处打开的 Big 2 接管了你的座位。</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>房主已解散牌桌。</translation>
    </message>
    <message>
        <source>The host could not understand your Big 2. Update both, then join again.</source>
        <translation>房主无法识别你的 Big 2 发出的内容。请双方都更新后再加入。</translation>
    </message>
</context>
<context>
    <name>LanguagePanel</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>LastTally</name>
    <message>
        <source>Last tally</source>
        <translation>上次总账</translation>
    </message>
</context>
<context>
    <name>LatestDeals</name>
    <message>
        <source>Your latest deals</source>
        <translation>最近几局</translation>
    </message>
    <message>
        <source>Each deal’s score will appear here.</source>
        <translation>每局的得分会显示在这里。</translation>
    </message>
</context>
<context>
    <name>LengthChoice</name>
    <message>
        <source>Length</source>
        <translation>局数</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>First lesson</source>
        <translation>新手教学</translation>
    </message>
    <message>
        <source>A single</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>五张牌</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>出牌权</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>手势</translation>
    </message>
    <message>
        <source>Press Play.</source>
        <translation>点“出牌”。</translation>
    </message>
    <message>
        <source>Tap {cards}.</source>
        <translation>点 {cards}。</translation>
    </message>
    <message>
        <source>Not quite. {reason}.</source>
        <translation>差一点。{reason}。</translation>
    </message>
    <message>
        <source>Somebody else went out first, and you score {points}.</source>
        <translation>别人先出完了，你得{points}分。</translation>
    </message>
    <message>
        <source>Well done! You went out first, so you lose nothing.</source>
        <translation>打得好！你最先出完，不用扣分。</translation>
    </message>
    <message>
        <source>Well done! You went out first, and score {points}.</source>
        <translation>打得好！你最先出完，得{points}分。</translation>
    </message>
    <message>
        <source>The sooner a player goes out, the more their place is worth.</source>
        <translation>越早出完，名次的分数越高。</translation>
    </message>
    <message>
        <source>Each card left is a penalty point, and a 2 counts as {count} cards.</source>
        <translation>每剩一张牌罚1分，一张2算作{count}张。</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point, and a bad hand costs extra.</source>
        <translation>手上每剩一张牌罚一分，输得重还要加罚。</translation>
    </message>
    <message>
        <source>Each card left in a hand is a penalty point.</source>
        <translation>手上每剩一张牌罚一分。</translation>
    </message>
    <message>
        <source>The highest total wins a match.</source>
        <translation>总分最高的赢得比赛。</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. You open, so start low.</source>
        <translation>争取最先出完手牌。由你首出，从小牌开始。</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You then sit out until the next trick.</source>
        <translation>你压不过，请点“不出”。之后要等下一轮才能再出。</translation>
    </message>
    <message>
        <source>Five cards can go at once. Three of a rank and a pair make a full house.</source>
        <translation>可以一次出五张。三张同点加一对就是葫芦。</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. The lowest card opens the deal.</source>
        <translation>争取最先出完手牌。最小的一张牌首出。</translation>
    </message>
    <message>
        <source>Beat it with a higher card. 3 is the lowest rank, and 2 is the highest.</source>
        <translation>用更大的牌压过。点数3最小，2最大。</translation>
    </message>
    <message>
        <source>Nobody beat that, so you start again. Two cards of one rank are a pair.</source>
        <translation>没有人压你，由你再出。两张同点就是对子。</translation>
    </message>
    <message>
        <source>Five cards can go at once.</source>
        <translation>可以一次出五张。</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next. Win this one with your best.</source>
        <translation>赢了这一轮，下一轮就由你先出。用最大的牌抢过来。</translation>
    </message>
    <message>
        <source>Everyone passed, so the lead is yours. You may play anything.</source>
        <translation>大家都不出，出牌权归你，可以随意出牌。</translation>
    </message>
    <message>
        <source>Keep shedding cards.</source>
        <translation>继续出牌。</translation>
    </message>
    <message>
        <source>One more play, and you are out.</source>
        <translation>再出一手就出完了。</translation>
    </message>
    <message>
        <source>You are out! The others play on for their places.</source>
        <translation>你出完了！其他人继续争名次。</translation>
    </message>
    <message>
        <source>You may play that, but this step needs other cards.</source>
        <translation>这样出也可以，不过这一步要用别的牌。</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it, or a bomb: a rare, big hand.</source>
        <translation>只有更大的对子，或者少见的炸弹，才压得过。</translation>
    </message>
    <message>
        <source>One card on its own is a single.</source>
        <translation>单独一张牌就是单张。</translation>
    </message>
    <message>
        <source>Between cards of one rank, the suit decides: {suits}.</source>
        <translation>点数相同比花色：{suits}。</translation>
    </message>
    <message>
        <source>Only a higher pair can beat it.</source>
        <translation>只有更大的对子才压得过。</translation>
    </message>
    <message>
        <source>The five-card plays are: {kinds}.</source>
        <translation>五张的牌型有：{kinds}。</translation>
    </message>
    <message>
        <source>If everyone else passes, the trick is yours.</source>
        <translation>其他人都不出，这一轮就是你的。</translation>
    </message>
    <message>
        <source>Slide slowly across two cards to select both. Key: 2 selects a pair.</source>
        <translation>慢慢滑过两张牌，一起选中。按键：2 选中对子。</translation>
    </message>
    <message>
        <source>Swipe up to play your selection. Key: Enter.</source>
        <translation>向上滑，打出选中的牌。按键：Enter。</translation>
    </message>
    <message>
        <source>Each quick flick changes the sort. Flick until your cards lie in groups. Key: S.</source>
        <translation>每快速横划一下就换一种排序。划到手牌分成几组为止。按键：S。</translation>
    </message>
    <message>
        <source>Tap a group’s tab to select the whole group. Key: G.</source>
        <translation>点一组牌的标签，就能选中整组。按键：G。</translation>
    </message>
    <message>
        <source>Hold a card, then drag it, to arrange your hand. Keys: Shift and an arrow.</source>
        <translation>长按一张牌再拖动，就能理牌。按键：Shift 加方向键。</translation>
    </message>
    <message>
        <source>In turn, each player beats the last play or passes.</source>
        <translation>大家轮流出牌：压过上一手，或者不出。</translation>
    </message>
    <message>
        <source>You cannot beat it, so press Pass. You may play again on your next turn.</source>
        <translation>你压不过，请点“不出”。下次轮到你还可以再出。</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第%1步，共%2步</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>跳过教学</translation>
    </message>
</context>
<context>
    <name>LessonOverlay</name>
    <message>
        <source>You are ready to play</source>
        <translation>你可以开始玩了</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Against bots, Hint suggests a move and Undo takes one back. The rules, and this lesson, are under How to play.</source>
        <translation>和电脑玩时，“提示”会建议出牌，“悔牌”可以收回一步。规则和这段教学都在“玩法介绍”里。</translation>
    </message>
</context>
<context>
    <name>LinesScreen</name>
    <message>
        <source>Both moves, played out</source>
        <translation>两种打法打到底</translation>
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
        <translation>两边都由“困难”机器人替所有人打下去。</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>发牌中…</translation>
    </message>
    <message>
        <source>Try other cards</source>
        <translation>试别的分布</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Tally</source>
        <translation>总账</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在场的人</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Bots take the free seats.</source>
        <translation>空位由机器人补上。</translation>
    </message>
    <message>
        <source>Somebody must sit down first.</source>
        <translation>要先有人入座。</translation>
    </message>
    <message>
        <source>Tap a free seat to change its bot’s level.</source>
        <translation>点按空位，可修改该机器人的难度。</translation>
    </message>
</context>
<context>
    <name>LookPanel</name>
    <message>
        <source>Table and cards</source>
        <translation>桌面与纸牌</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>翡翠</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>夜蓝</translation>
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
        <translation>朱漆</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>青花</translation>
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
        <translation>锄大地</translation>
    </message>
</context>
<context>
    <name>MatchFiles</name>
    <message>
        <source>Save the match as a file</source>
        <translation>将比赛保存为文件</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>打开比赛</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>MatchList</name>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>No such matches yet</source>
        <translation>还没有这类比赛</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有战绩</translation>
    </message>
    <message>
        <source>Finish a deal, and your results appear here.</source>
        <translation>打完一局，这里就会显示你的战绩。</translation>
    </message>
    <message>
        <source>Open a match to review its deals or to send it to a friend.</source>
        <translation>打开一场比赛，即可复盘或发给朋友。</translation>
    </message>
    <message>
        <source>Newer matches</source>
        <translation>较新的比赛</translation>
    </message>
    <message>
        <source>Older matches</source>
        <translation>较早的比赛</translation>
    </message>
</context>
<context>
    <name>MatchPicture</name>
    <message>
        <source>Big 2</source>
        <translation>锄大地</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文字</translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation>删除这场比赛</translation>
    </message>
    <message>
        <source>Choose a deal to review it.</source>
        <translation>选一局来复盘。</translation>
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
        <translation>尚未达成</translation>
    </message>
</context>
<context>
    <name>MedalNews</name>
    <message>
        <source>Achievements earned</source>
        <translation>达成成就</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>达成成就</translation>
    </message>
</context>
<context>
    <name>MedalSheet</name>
    <message>
        <source>Review that deal</source>
        <translation>复盘那一局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Organiser</source>
        <translation>组织者</translation>
    </message>
    <message>
        <source>Plans events, begins seasons, and changes the rules and the members.</source>
        <translation>可以筹办赛事、开始赛季，以及更改规则和成员。</translation>
    </message>
    <message>
        <source>Remove from the club</source>
        <translation>移出俱乐部</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移出%1？</translation>
    </message>
    <message>
        <source>The club also gets a new invite, so that the old one cannot bring them back.</source>
        <translation>俱乐部同时会换成新的邀请，对方无法用旧邀请再加入。</translation>
    </message>
</context>
<context>
    <name>ModeTiles</name>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次玩？</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>边玩边学</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>已保存的比赛</translation>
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
        <translation>教练</translation>
    </message>
    <message>
        <source>Puzzles and reviews</source>
        <translation>练习题与复盘</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>附近联机</translation>
    </message>
    <message>
        <source>On the same Wi-Fi</source>
        <translation>同一个 Wi-Fi</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>在线对战</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>与各地朋友同玩</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>Big two!</source>
        <translation>最大的2！</translation>
    </message>
    <message>
        <source>Straight flush!</source>
        <translation>同花顺！</translation>
    </message>
    <message>
        <source>Four of a kind!</source>
        <translation>四条！</translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation>炸弹！</translation>
    </message>
    <message>
        <source>Last card!</source>
        <translation>最后一张！</translation>
    </message>
    <message>
        <source>Out!</source>
        <translation>出完啦！</translation>
    </message>
</context>
<context>
    <name>MoreButton</name>
    <message>
        <source>More about %1</source>
        <translation>%1 的更多选项</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Clear the selection</source>
        <translation>取消选牌</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
</context>
<context>
    <name>MultipliersControl</name>
    <message>
        <source>From cards left</source>
        <translation>剩牌达到</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Multiplier from %1 cards</source>
        <translation>剩%1张起的倍数</translation>
    </message>
    <message>
        <source>Remove the multiplier from %1 cards</source>
        <translation>移除剩%1张起的倍数</translation>
    </message>
    <message>
        <source>Add a multiplier</source>
        <translation>添加倍数</translation>
    </message>
</context>
<context>
    <name>MuteSwitch</name>
    <message>
        <source>Mute</source>
        <translation>屏蔽消息</translation>
    </message>
    <message>
        <source>Hides what they say. They are not told.</source>
        <translation>不显示这位玩家的消息。对方不会收到通知。</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Rename these rules</source>
        <translation>重命名这套规则</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>保存这套规则</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A name, such as Grandma’s rules</source>
        <translation>起个名字，比如“奶奶的规矩”</translation>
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
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>金龙</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>仙鹤</translation>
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
        <translation>锦鲤</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>老牛</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>混合难度</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>香港</translation>
    </message>
    <message>
        <source>Taiwan</source>
        <translation>台湾</translation>
    </message>
    <message>
        <source>Taiwan modern</source>
        <translation>台湾新式</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>菲律宾</translation>
    </message>
    <message>
        <source>Indonesia</source>
        <translation>印尼</translation>
    </message>
    <message>
        <source>Philippines, places</source>
        <translation>菲律宾名次赛</translation>
    </message>
    <message>
        <source>Taiwan online</source>
        <translation>台湾网上</translation>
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
        <translation>1局</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count}局</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>第{deal}/{deals}局</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Play nearby</source>
        <translation>附近联机</translation>
    </message>
    <message>
        <source>Add your name</source>
        <translation>填写你的名字</translation>
    </message>
    <message>
        <source>Change your name and picture, now %1</source>
        <translation>修改昵称和头像，当前为%1</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>同机轮流玩</translation>
    </message>
    <message>
        <source>Join with a code</source>
        <translation>输入加入码</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>创建牌桌</translation>
    </message>
    <message>
        <source>Tap a table to join it.</source>
        <translation>点一张牌桌即可加入。</translation>
    </message>
    <message>
        <source>Looking for tables on this network…</source>
        <translation>正在查找同一网络中的牌桌…</translation>
    </message>
    <message>
        <source>This device is on no network</source>
        <translation>本机未连接网络</translation>
    </message>
    <message>
        <source>No table yet. Still looking.</source>
        <translation>还没找到牌桌，正在继续查找。</translation>
    </message>
    <message>
        <source>Forget this table?</source>
        <translation>移除这张牌桌？</translation>
    </message>
    <message>
        <source>%1 will no longer be offered here. If you were its host, its match cannot be continued.</source>
        <translation>这里将不再显示%1。如果你是房主，这桌的比赛将无法继续。</translation>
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
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Tap a bot to give it a level of its own. Bots see only their own cards, and never team up.</source>
        <translation>点头像可单独设置难度。电脑只看自己的牌，绝不联手。</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Your unfinished match is kept. You can go back to it from the home screen.</source>
        <translation>没打完的比赛会保留，可以从首页继续。</translation>
    </message>
</context>
<context>
    <name>NextRival</name>
    <message>
        <source>Every rival beaten</source>
        <translation>已击败所有对手</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>对手：%1</translation>
    </message>
</context>
<context>
    <name>NightTerms</name>
    <message>
        <source>Taking turns</source>
        <translation>轮流上场</translation>
    </message>
    <message>
        <source>Table in the middle</source>
        <translation>放在中间当牌桌</translation>
    </message>
    <message>
        <source>This device takes no seat, and shows the pile and the scores to all.</source>
        <translation>这台设备不占座位，只向大家显示出牌和比分。</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>允许观战</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>观众只能看到桌面，看不到任何人的手牌。</translation>
    </message>
</context>
<context>
    <name>NoConnection</name>
    <message>
        <source>Not connected to %1</source>
        <translation>未连接到 %1</translation>
    </message>
    <message>
        <source>Play with friends anywhere</source>
        <translation>朋友在哪里都能一起玩</translation>
    </message>
    <message>
        <source>Big 2 has no public server. Online play runs on one that a friend, a club or you keep.</source>
        <translation>Big 2 没有公共服务器。在线对战要用朋友、俱乐部或你自己搭建的服务器。</translation>
    </message>
    <message>
        <source>Have an invite? It takes you straight to the table.</source>
        <translation>收到邀请了？粘贴即可直接入座。</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>Please note</source>
        <translation>请注意</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You can close this page and go back to the game.</source>
        <translation>你可以关闭此页面，回到游戏了。</translation>
    </message>
    <message>
        <source>Back to Big 2</source>
        <translation>返回 Big 2</translation>
    </message>
    <message>
        <source>Others waiting: {count}</source>
        <translation>还有{count}人在等待</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>快速匹配</translation>
    </message>
    <message>
        <source>Waiting for the others to agree to a rematch</source>
        <translation>等待其他人同意再来一场</translation>
    </message>
    <message>
        <source>Nobody else is waiting yet</source>
        <translation>还没有其他人在等待</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats</source>
        <translation>已入座 {taken}/{seats}</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>人机对战</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>不计等级分</translation>
    </message>
    <message>
        <source>Rating {change}</source>
        <translation>等级分 {change}</translation>
    </message>
    <message>
        <source>This server is older than your Big 2, and does not have these rules. Choose other rules, or ask for it to be updated.</source>
        <translation>这个服务器比你的Big 2旧，没有这些规则。请改选其他规则，或请管理员更新。</translation>
    </message>
    <message>
        <source>This server could not prove that it is the one at {address}, so your sign-in there was not sent. To keep your account, use that address, or ask whoever runs the server to set --public-url.</source>
        <translation>这个服务器无法证明它就是 {address} 的那一个，所以没有发送你在那里的登录信息。要保留账号，请使用该地址，或请服务器管理员设置 --public-url。</translation>
    </message>
    <message>
        <source>Whoever runs this server has banned your account.</source>
        <translation>这个服务器的管理员已封禁你的账号。</translation>
    </message>
    <message>
        <source>The reason given: {reason}</source>
        <translation>原因：{reason}</translation>
    </message>
    <message>
        <source>You are invited to a Big 2 server</source>
        <translation>你受邀加入一个锄大地服务器</translation>
    </message>
    <message>
        <source>In the app, paste this page’s address under Play online. To play in this browser instead, now open the invite to a table.</source>
        <translation>请在应用的“在线对战”中粘贴本页的网址。如果想用这个浏览器玩，现在打开牌桌的邀请即可。</translation>
    </message>
    <message>
        <source>That is not an invite</source>
        <translation>这不是邀请</translation>
    </message>
    <message>
        <source>Ask for it again.</source>
        <translation>请再索取一次。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入昵称。</translation>
    </message>
    <message>
        <source>A code alone does not say which server. Paste the whole invite.</source>
        <translation>只有加入码无法确定是哪个服务器，请粘贴完整的邀请。</translation>
    </message>
    <message>
        <source>Your session has ended. Sign in again to play.</source>
        <translation>登录已失效，请重新登录。</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>你已退出登录。</translation>
    </message>
    <message>
        <source>Your account is deleted.</source>
        <translation>你的账号已删除。</translation>
    </message>
    <message>
        <source>This device already has an account there. Sign out, then use the code.</source>
        <translation>这台设备在那里已有账号。请先退出登录，再使用代码。</translation>
    </message>
    <message>
        <source>Paste an invite, or type a server’s address.</source>
        <translation>请粘贴邀请，或输入服务器地址。</translation>
    </message>
    <message>
        <source>No invite, table code or server address could be made out. Try it without the words around it.</source>
        <translation>认不出邀请、加入码或服务器地址。请删掉前后的文字再试。</translation>
    </message>
    <message>
        <source>That names more than one server or table. Paste only the one you want.</source>
        <translation>这里有不止一个服务器或牌桌。请只粘贴你要的那一个。</translation>
    </message>
    <message>
        <source>That address is not encrypted. On the internet it must begin with https://.</source>
        <translation>这个地址未加密。互联网上的地址必须以 https:// 开头。</translation>
    </message>
    <message>
        <source>This server needs a newer Big 2. Update yours to play here.</source>
        <translation>此服务器需要更新版本的 Big 2，请更新后再来。</translation>
    </message>
    <message>
        <source>This server is older than your Big 2. Ask for it to be updated.</source>
        <translation>此服务器的版本比你的 Big 2 旧，请联系管理员更新。</translation>
    </message>
    <message>
        <source>The server is full just now. Try again in a few minutes.</source>
        <translation>服务器已满，请过几分钟再试。</translation>
    </message>
    <message>
        <source>What answered there is not a Big 2 server. Check the address.</source>
        <translation>这个地址不是 Big 2 服务器，请检查地址。</translation>
    </message>
    <message>
        <source>The server’s certificate cannot be trusted, so nothing was sent to it. Check the address and this device’s date, or tell whoever runs the server.</source>
        <translation>服务器的证书不可信，因此未向它发送任何内容。请检查地址和本机日期，或联系服务器管理员。</translation>
    </message>
    <message>
        <source>Too many guests have signed up from your network. Try again in an hour.</source>
        <translation>你所在的网络注册的游客太多了，请一小时后再试。</translation>
    </message>
    <message>
        <source>No web browser could be opened. Install one, or play as a guest.</source>
        <translation>无法打开浏览器。请安装浏览器，或以游客身份玩。</translation>
    </message>
    <message>
        <source>That code does not work. It is mistyped, used, replaced or out of date.</source>
        <translation>这个代码无效。可能是输错、已用过、已更换或已过期。</translation>
    </message>
    <message>
        <source>That was too many codes. Try again in an hour.</source>
        <translation>代码使用太频繁。请一小时后再试。</translation>
    </message>
    <message>
        <source>The sign-in took too long. Try again.</source>
        <translation>登录超时，请重试。</translation>
    </message>
    <message>
        <source>The sign-in came back from another server, so Big 2 did not use it.</source>
        <translation>登录结果来自另一台服务器，Big 2 没有采用。</translation>
    </message>
    <message>
        <source>Your account is now in use on another device.</source>
        <translation>你的账号已在另一台设备上登录。</translation>
    </message>
    <message>
        <source>The server does not answer. Check your connection and the address.</source>
        <translation>服务器没有响应，请检查网络和地址。</translation>
    </message>
    <message>
        <source>The sign-in was cancelled. Nothing has changed.</source>
        <translation>登录已取消，没有任何改动。</translation>
    </message>
    <message>
        <source>Facebook is not answering. Try again later, or play as a guest.</source>
        <translation>Facebook 没有响应。请稍后再试，或以游客身份玩。</translation>
    </message>
    <message>
        <source>Facebook sign-in is not set up correctly on this server. Tell whoever runs it, or play as a guest.</source>
        <translation>此服务器的 Facebook 登录设置有误。请告知服务器管理员，或以游客身份玩。</translation>
    </message>
    <message>
        <source>A new account here needs an invitation that has not run out. Ask whoever runs the server for one.</source>
        <translation>在这里创建新账号需要仍然有效的邀请。请向服务器管理员索取。</translation>
    </message>
    <message>
        <source>There have been too many sign-ins just now. Wait a while and try again.</source>
        <translation>登录过于频繁，请稍后再试。</translation>
    </message>
    <message>
        <source>Big 2 needs your name from Facebook. Try again, and allow it.</source>
        <translation>Big 2 需要获取你的 Facebook 名字，请重试并授权。</translation>
    </message>
    <message>
        <source>The sign-in did not go through. Try again.</source>
        <translation>登录失败，请重试。</translation>
    </message>
    <message>
        <source>Facebook wants you to log in afresh. Try again.</source>
        <translation>Facebook 要求你重新登录，请重试。</translation>
    </message>
    <message>
        <source>Your Facebook account needs attention. Visit facebook.com, then try again.</source>
        <translation>你的 Facebook 账号有问题需要处理。请访问 facebook.com，然后重试。</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <translation>这张牌桌已解散。</translation>
    </message>
    <message>
        <source>No table has that code. It may have closed: ask for a new invite.</source>
        <translation>找不到这个加入码对应的牌桌。牌桌可能已解散，请让对方重新邀请。</translation>
    </message>
    <message>
        <source>That table needs a newer Big 2. Update yours to join it.</source>
        <translation>那张牌桌需要较新版本的游戏，请更新后再加入。</translation>
    </message>
    <message>
        <source>Somebody you have blocked is at that table.</source>
        <translation>这桌有你拉黑的人。</translation>
    </message>
    <message>
        <source>That table is full.</source>
        <translation>这桌已满。</translation>
    </message>
    <message>
        <source>That table is in the middle of a match.</source>
        <translation>这桌正在比赛。</translation>
    </message>
    <message>
        <source>You already have a seat at a table. Leave it first.</source>
        <translation>你已经在一张牌桌入座，请先离开。</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute.</source>
        <translation>尝试次数过多，请等一分钟。</translation>
    </message>
    <message>
        <source>Only friends can be invited from here.</source>
        <translation>这里只能邀请好友。</translation>
    </message>
    <message>
        <source>From this server: {notice}</source>
        <translation>服务器公告：{notice}</translation>
    </message>
    <message>
        <source>This server is too old to have clubs. Ask for it to be updated.</source>
        <translation>这个服务器太旧，没有俱乐部功能。请管理员更新。</translation>
    </message>
    <message>
        <source>Only this device can reach the server, so the invite will not work for anybody else. Start the server with --host 0.0.0.0, on a network that your friends share.</source>
        <translation>只有本机能连上服务器，其他人无法使用这个邀请。请在朋友也连着的网络里，用 --host 0.0.0.0 启动服务器。</translation>
    </message>
    <message>
        <source>This server does not offer Facebook sign-in.</source>
        <translation>此服务器不支持 Facebook 登录。</translation>
    </message>
    <message>
        <source>To sign in with Facebook, reach this server at {address}.</source>
        <translation>要用 Facebook 登录，请通过 {address} 连接此服务器。</translation>
    </message>
    <message>
        <source>Your sign-in is kept in this device’s keyring.</source>
        <translation>你的登录信息保存在本机的密钥环中。</translation>
    </message>
    <message>
        <source>This device has no keyring, so your sign-in is kept in a file private to you.</source>
        <translation>本机没有密钥环，你的登录信息保存在只有你能读取的文件中。</translation>
    </message>
    <message>
        <source>No rated matches yet</source>
        <translation>还没有计等级分的比赛</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>等级分 {rating}</translation>
    </message>
    <message>
        <source>Won {wins} of {matches}</source>
        <translation>{matches}场{wins}胜</translation>
    </message>
    <message>
        <source>At a table</source>
        <translation>在牌桌上</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>中途离开</translation>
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
        <translation>这场比赛计等级分。</translation>
    </message>
    <message>
        <source>A match is rated only when people fill every seat.</source>
        <translation>所有座位都是真人时，才计等级分。</translation>
    </message>
    <message>
        <source>A match with hints, changing seats or no clock is not rated.</source>
        <translation>有提示、轮流上场或不计时的比赛不计等级分。</translation>
    </message>
    <message>
        <source>Your rating is now {rating} ({change}).</source>
        <translation>你的等级分现为{rating}（{change}）。</translation>
    </message>
    <message>
        <source>The server has not yet shown how it shuffled.</source>
        <translation>服务器还没有公开洗牌过程。</translation>
    </message>
    <message>
        <source>Shuffle verified: this deal was not rigged.</source>
        <translation>洗牌已验证：这局牌没被动过手脚。</translation>
    </message>
    <message>
        <source>Shuffle not verified: this device had no part in the shuffle.</source>
        <translation>洗牌未验证：本机没有参与洗牌。</translation>
    </message>
    <message>
        <source>A deal failed its check. This server may be cheating.</source>
        <translation>有一局牌未通过验证，此服务器可能在作弊。</translation>
    </message>
    <message>
        <source>The cards were not the shuffle that this server had promised. It is faulty or it is cheating. Do not trust its deals, and tell whoever runs it.</source>
        <translation>发出的牌与服务器事先承诺的洗牌结果不符，它不是有故障，就是在作弊。请不要相信它发的牌，并告知服务器管理员。</translation>
    </message>
    <message>
        <source>A Big 2 server</source>
        <translation>锄大地服务器</translation>
    </message>
    <message>
        <source>You are invited to {club}</source>
        <translation>邀请你加入“{club}”</translation>
    </message>
    <message>
        <source>A friend plays Big 2 here</source>
        <translation>有朋友在这里玩锄大地</translation>
    </message>
    <message>
        <source>Show it to nobody else.</source>
        <translation>不要让其他人看到。</translation>
    </message>
    <message>
        <source>Your Big 2 account</source>
        <translation>你的锄大地账号</translation>
    </message>
    <message>
        <source>Open Big 2, choose Play online, and paste this page’s address.</source>
        <translation>请打开锄大地，选择“在线对战”，再粘贴本页的网址。</translation>
    </message>
</context>
<context>
    <name>OnlineAccountScreen</name>
    <message>
        <source>Your account</source>
        <translation>你的账号</translation>
    </message>
    <message>
        <source>You are a guest</source>
        <translation>你现在是游客</translation>
    </message>
    <message>
        <source>Link Facebook to keep your history and rating on any device, and to find your friends.</source>
        <translation>绑定 Facebook，换设备也能保留战绩和等级分，还能找到好友。</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>使用 Facebook 继续</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>服务器：%1</translation>
    </message>
    <message>
        <source>Your recovery code brings this account back if you lose this device.</source>
        <translation>丢了这台设备时，可以用恢复码找回账号。</translation>
    </message>
    <message>
        <source>Without a recovery code, losing this device loses the account.</source>
        <translation>没有恢复码的话，丢了这台设备就会失去账号。</translation>
    </message>
    <message>
        <source>You stay signed in</source>
        <translation>你会保持登录</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>删除账号</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Sign out?</source>
        <translation>退出登录？</translation>
    </message>
    <message>
        <source>You will need your recovery code to sign back in.</source>
        <translation>再次登录时需要你的恢复码。</translation>
    </message>
    <message>
        <source>You have no recovery code. Unless another device is signed in, your rating, friends and matches on this server will be lost.</source>
        <translation>你没有恢复码。除非另一台设备仍在登录，否则你在这个服务器的等级分、好友和对局都会丢失。</translation>
    </message>
    <message>
        <source>A guest cannot sign back in. Your rating and your matches on this server will be lost.</source>
        <translation>游客退出后无法再登录，你在此服务器上的等级分和比赛记录都会丢失。</translation>
    </message>
    <message>
        <source>You give up any seat that you have. Your rating and your matches are kept.</source>
        <translation>如已入座，你会失去座位。等级分和比赛记录会保留。</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>删除你的账号？</translation>
    </message>
    <message>
        <source>Your name, picture, friends, rating and matches are erased from this server for good.</source>
        <translation>你的昵称、头像、好友、等级分和比赛记录将从此服务器上永久删除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>OnlineListScreen</name>
    <message>
        <source>First place is up for grabs</source>
        <translation>第一名虚位以待</translation>
    </message>
    <message>
        <source>Your first match awaits</source>
        <translation>第一场等着你</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>邀请再来一场</translation>
    </message>
    <message>
        <source>Nobody has finished a rated match yet. A match is rated when people fill every seat.</source>
        <translation>还没有人打完计等级分的比赛。所有座位都是真人时，才计等级分。</translation>
    </message>
    <message>
        <source>The matches that you finish on this server will be listed here.</source>
        <translation>你在此服务器上打完的比赛会列在这里。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Find a match</source>
        <translation>开始匹配</translation>
    </message>
</context>
<context>
    <name>OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>在线对战</translation>
    </message>
    <message>
        <source>My clubs</source>
        <translation>我的俱乐部</translation>
    </message>
    <message>
        <source>Your account, %1</source>
        <translation>你的账号：%1</translation>
    </message>
    <message>
        <source>Outside the club</source>
        <translation>俱乐部以外</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>放弃座位</translation>
    </message>
    <message>
        <source>Continue with Facebook</source>
        <translation>使用 Facebook 继续</translation>
    </message>
    <message>
        <source>Paste an invite</source>
        <translation>粘贴邀请</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Continue as a guest</source>
        <translation>以游客身份继续</translation>
    </message>
    <message>
        <source>Find a match</source>
        <translation>开始匹配</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>马上开桌</translation>
    </message>
    <message>
        <source>Go to the event</source>
        <translation>前往赛事</translation>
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
        <translation>和机器人玩</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重连…</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>放弃座位？</translation>
    </message>
    <message>
        <source>If a match is on, a bot plays it out and you come last.</source>
        <translation>如果比赛正在进行，机器人会替你打完，你算最后一名。</translation>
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
        <translation>创建牌桌</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>使用邀请</translation>
    </message>
    <message>
        <source>No table is open to everyone just now. Open one with any house rules, and invite your friends.</source>
        <translation>现在没有公开的牌桌。按你喜欢的规则开一桌，邀请好友来玩吧。</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>%1. Cards: %2. Score: %3.</source>
        <translation>%1。剩%2张牌。得分：%3。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>不出</translation>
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
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset to %1: %2</source>
        <translation>将“%2”重置为“%1”的设定</translation>
    </message>
</context>
<context>
    <name>OrderControl</name>
    <message>
        <source>Highest at the top. Drag one by its handle, or use the arrows.</source>
        <translation>最大的在最上面。可拖动手柄或点箭头调整。</translation>
    </message>
    <message>
        <source>These runs do not count. Tap one to add it.</source>
        <translation>这些不算顺子，点一下即可添加。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
</context>
<context>
    <name>OrderRow</name>
    <message>
        <source>Move %1 up</source>
        <translation>上移%1</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>下移%1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
</context>
<context>
    <name>OtherWays</name>
    <message>
        <source>Enter an address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>Of a friend’s or a club’s server</source>
        <translation>朋友或俱乐部的服务器</translation>
    </message>
    <message>
        <source>Run your own</source>
        <translation>自己搭建</translation>
    </message>
    <message>
        <source>Three steps, on any computer</source>
        <translation>三个步骤，一台电脑</translation>
    </message>
    <message>
        <source>Play nearby</source>
        <translation>附近联机</translation>
    </message>
    <message>
        <source>Same Wi-Fi, no server</source>
        <translation>同一 Wi-Fi，无需服务器</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>和机器人玩</translation>
    </message>
    <message>
        <source>They are always ready</source>
        <translation>随时奉陪</translation>
    </message>
</context>
<context>
    <name>OwnSeat</name>
    <message>
        <source>Your score: %1</source>
        <translation>你的得分：%1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
</context>
<context>
    <name>OwnServerSheet</name>
    <message>
        <source>Run your own server</source>
        <translation>自己搭建服务器</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Enter an address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>Get the game’s source</source>
        <translation>获取游戏源代码</translation>
    </message>
    <message>
        <source>Put it on a computer with Python 3.11 or newer.</source>
        <translation>放到装有 Python 3.11 或更高版本的电脑上。</translation>
    </message>
    <message>
        <source>Run these in its folder</source>
        <translation>在该文件夹中运行以下命令</translation>
    </message>
    <message>
        <source>Enter that computer’s address</source>
        <translation>输入那台电脑的地址</translation>
    </message>
    <message>
        <source>For friends on the internet, see %1 in the game’s source.</source>
        <translation>想和朋友通过互联网玩，请参阅游戏源代码中的 %1。</translation>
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
        <translation>同机轮流玩至少需要两个人。</translation>
    </message>
    <message>
        <source>Two players have the same name. Change one.</source>
        <translation>有两位玩家同名，请修改其中一个。</translation>
    </message>
</context>
<context>
    <name>PassAndPlayScreen</name>
    <message>
        <source>Pass and play</source>
        <translation>同机轮流玩</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1将被永久删除。</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Take turns on this device. A cover hides each hand until its owner asks for it.</source>
        <translation>大家轮流使用这台设备。每手牌都会盖住，直到本人要看为止。</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>删除这场比赛？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>PastMove</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Enter an address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>Use an invite</source>
        <translation>使用邀请</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Invite, code or address</source>
        <translation>邀请、加入码或地址</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>An invite names a server and a table. On the same server, the table’s code is enough.</source>
        <translation>邀请里包含服务器和牌桌。如果在同一个服务器上，只输入加入码就行。</translation>
    </message>
    <message>
        <source>The server’s name or IP address, with its port if it has its own. An invite works too.</source>
        <translation>服务器的名称或 IP 地址；如有自定义端口，请一并输入。邀请也可以。</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法介绍</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Restart deal</source>
        <translation>重开本局</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>马上回来</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>保存并离开</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
</context>
<context>
    <name>PeopleSheet</name>
    <message>
        <source>Who’s here</source>
        <translation>在场的人</translation>
    </message>
    <message>
        <source>Be right back</source>
        <translation>马上回来</translation>
    </message>
    <message>
        <source>Pause for all</source>
        <translation>全桌暂停</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>总账</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>解散牌桌</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Stay out of the queue for a seat.</source>
        <translation>不排队等座位。</translation>
    </message>
    <message>
        <source>The queue for a seat is full.</source>
        <translation>等座位的队伍已满。</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>允许观战</translation>
    </message>
    <message>
        <source>They see the table, and nobody’s hand.</source>
        <translation>观众只能看到桌面，看不到任何人的手牌。</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>锁定牌桌</translation>
    </message>
    <message>
        <source>Nobody new can join or watch.</source>
        <translation>其他人不能再加入或观战。</translation>
    </message>
</context>
<context>
    <name>PersonSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允许提示</translation>
    </message>
    <message>
        <source>For a child or a beginner. Everyone can see who has them.</source>
        <translation>给孩子或新手用。大家都能看到谁有提示。</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>机器人代打</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>空出这个座位</translation>
    </message>
    <message>
        <source>Remove for the evening</source>
        <translation>今晚不再允许加入</translation>
    </message>
    <message>
        <source>%1 cannot come back to this table. Their points stay in the tally.</source>
        <translation>%1不能再回到这张牌桌，分数仍会留在总账里。</translation>
    </message>
    <message>
        <source>%1 leaves the table, and can join again.</source>
        <translation>%1会离开牌桌，之后可以再加入。</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>移出这位玩家？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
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
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Let me think</source>
        <translation>让我想想</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>到你啦！</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>谢谢</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>玩得真开心</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>再来一场？</translation>
    </message>
</context>
<context>
    <name>PhrasesSheet</name>
    <message>
        <source>Say</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Mute other players</source>
        <translation>屏蔽其他玩家的消息</translation>
    </message>
</context>
<context>
    <name>PictureButtons</name>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
</context>
<context>
    <name>PlanPanel</name>
    <message>
        <source>The plan at your first turn</source>
        <translation>第一手时的计划</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
</context>
<context>
    <name>PlayingPanel</name>
    <message>
        <source>Playing</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>Auto pass</source>
        <translation>自动不出</translation>
    </message>
    <message>
        <source>Passes for you when you have no legal play.</source>
        <translation>没有能出的牌时，自动替你选“不出”。</translation>
    </message>
    <message>
        <source>Quick tricks</source>
        <translation>快速收牌</translation>
    </message>
    <message>
        <source>Moves on at once when no card still out can beat a play.</source>
        <translation>还没出的牌都压不过时，立即继续。</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Keeps a chart of the played cards on the table.</source>
        <translation>在牌桌上显示哪些牌已经出过。</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>牌桌对话</translation>
    </message>
    <message>
        <source>Shows what rivals and other players say.</source>
        <translation>显示对手和其他玩家说的话。</translation>
    </message>
</context>
<context>
    <name>PlaysSheet</name>
    <message>
        <source>This deal’s plays</source>
        <translation>本局出牌记录</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>还没有人出牌。</translation>
    </message>
    <message>
        <source>Trick %1</source>
        <translation>第%1轮</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Caught {name} on {count} cards</source>
        <translation>出完时{name}还剩{count}张</translation>
    </message>
    <message>
        <source>Out with {name} down to one card</source>
        <translation>险胜只剩一张的{name}</translation>
    </message>
    <message>
        <source>Caught you on {count} cards</source>
        <translation>出完时你还剩{count}张</translation>
    </message>
    <message>
        <source>Out with you down to one card</source>
        <translation>险胜只剩一张的你</translation>
    </message>
    <message>
        <source>Dealt a dragon</source>
        <translation>拿到一条龙</translation>
    </message>
    <message>
        <source>A straight flush</source>
        <translation>打出同花顺</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>Ran out {count} cards unanswered</source>
        <translation>一口气连出{count}张</translation>
    </message>
    <message>
        <source>Won the deal, scoring {points}</source>
        <translation>赢了一局，得{points}分</translation>
    </message>
    <message>
        <source>{name}, deal {deal}</source>
        <translation>{name}，第{deal}局</translation>
    </message>
    <message>
        <source>The leaders finished level.</source>
        <translation>领先的玩家最后同分。</translation>
    </message>
    <message>
        <source>One deal decided it.</source>
        <translation>一局定胜负。</translation>
    </message>
    <message>
        <source>You led from the start.</source>
        <translation>你从头领先到尾。</translation>
    </message>
    <message>
        <source>{name} led from the start.</source>
        <translation>{name}从头领先到尾。</translation>
    </message>
    <message>
        <source>You took the lead for good in deal {deal}.</source>
        <translation>你在第{deal}局锁定胜利。</translation>
    </message>
    <message>
        <source>{name} took the lead for good in deal {deal}.</source>
        <translation>{name}在第{deal}局锁定胜利。</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Match over</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>总账</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>比赛走势</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Best moments</source>
        <translation>精彩时刻</translation>
    </message>
    <message>
        <source>Opens the review of this deal</source>
        <translation>打开这局的复盘</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>A saved file was damaged, so Big 2 went on without what it could not read. The file was kept as {file} in {folder}.</source>
        <translation>有个存档文件已损坏，Big 2 跳过了无法读取的部分。原文件已另存为 {file}，位于 {folder}。</translation>
    </message>
    <message>
        <source>A saved match is damaged and cannot be continued. It was kept in {file}, and your other matches are safe.</source>
        <translation>有一场已保存的比赛已损坏，无法继续。它保留在 {file} 中，其他比赛不受影响。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Big 2, so it was left untouched. Update the game to use it. Until then you can play, but nothing is saved to that file.</source>
        <translation>{file} 由更新版本的 Big 2 保存，因此未作改动，更新游戏后即可使用。在此之前你仍可以玩，但不会保存到该文件。</translation>
    </message>
    <message>
        <source>{file} in {folder} could not be converted for this version of Big 2, so it was left untouched. You can play, but nothing is saved to that file.</source>
        <translation>{folder} 中的 {file} 无法转换为此版本的 Big 2 使用的格式，因此保持原样。你可以照常玩，但不会保存到该文件。</translation>
    </message>
    <message>
        <source>The disk is full, so your progress is not being saved. You can play on. Free some space in {folder} to save again.</source>
        <translation>磁盘已满，进度无法保存，但你可以继续玩。在 {folder} 腾出空间后即可恢复保存。</translation>
    </message>
    <message>
        <source>{folder} is read-only, so your progress is not being saved. You can play on.</source>
        <translation>{folder} 是只读的，进度无法保存，但你可以继续玩。</translation>
    </message>
    <message>
        <source>Big 2 cannot write {file} in {folder}, so your progress is not being saved. You can play on.</source>
        <translation>Big 2 无法写入 {folder} 中的 {file}，进度无法保存，但你可以继续玩。</translation>
    </message>
    <message>
        <source>Big 2 is already open in another window, which keeps your saved matches. You can play here too, but this window saves nothing.</source>
        <translation>Big 2 已在另一个窗口中打开，比赛存档由那个窗口保管。这里也能玩，但不会保存任何内容。</translation>
    </message>
    <message>
        <source>Your data is in {file}, and that drive or folder is not there. You can play on: new progress is kept on this computer, and added to your data when Big 2 next starts with the drive connected.</source>
        <translation>你的数据在 {file}，但现在找不到该磁盘或文件夹。你可以继续玩：新进度会暂存在本机，下次接好磁盘再启动 Big 2 时会合并到你的数据中。</translation>
    </message>
    <message>
        <source>What you played while your drive was away could not be added to {folder}. It is safe in {file}, and Big 2 will try again when it next starts.</source>
        <translation>磁盘未连接期间的进度未能合并到 {folder}。这些进度仍保存在 {file} 中，Big 2 下次启动时会重试。</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Highest rating</source>
        <translation>最高等级分</translation>
    </message>
    <message>
        <source>Not earned yet. Deals with a hint or an undo do not count.</source>
        <translation>尚未达成。用过提示或悔过牌的牌局不算。</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>等级分 {rating}</translation>
    </message>
    <message>
        <source>Rating {before} → {after}</source>
        <translation>等级分 {before} → {after}</translation>
    </message>
    <message>
        <source>Between {below} and {above}</source>
        <translation>介于{below}和{above}之间</translation>
    </message>
    <message>
        <source>On the way up to {above}</source>
        <translation>正在追赶{above}</translation>
    </message>
    <message>
        <source>A match for {below}</source>
        <translation>和{below}旗鼓相当</translation>
    </message>
    <message>
        <source>The coach is going through your deals. Still to do: {count}.</source>
        <translation>教练正在查看你的牌局，还剩{count}局。</translation>
    </message>
    <message>
        <source>Finish a deal against bots, with no hint or undo, to get a rating.</source>
        <translation>不用提示和悔牌，和电脑打完一局，就会有等级分。</translation>
    </message>
    <message>
        <source>Rated deals: {count}. Good choices raise it, whatever cards you get.</source>
        <translation>已计{count}局。不论牌好牌坏，选择得好就会上升。</translation>
    </message>
    <message>
        <source>Rated deals: {count}. The range narrows as you play.</source>
        <translation>已计{count}局。打得越多，范围越窄。</translation>
    </message>
    <message>
        <source>Best deal</source>
        <translation>单局最高分</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>单场最高分</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Most cards caught</source>
        <translation>对手最多剩牌</translation>
    </message>
    <message>
        <source>Longest finish</source>
        <translation>收尾最多连出</translation>
    </message>
    <message>
        <source>First earned on {day}. Times so far: {count}.</source>
        <translation>{day}首次达成，至今共{count}次。</translation>
    </message>
    <message>
        <source>First out</source>
        <translation>第一个出完</translation>
    </message>
    <message>
        <source>Win a deal.</source>
        <translation>赢一局。</translation>
    </message>
    <message>
        <source>Two over two</source>
        <translation>二压二</translation>
    </message>
    <message>
        <source>Beat a single 2 with a higher 2.</source>
        <translation>用更大的2压过单张2。</translation>
    </message>
    <message>
        <source>Big finish</source>
        <translation>华丽收尾</translation>
    </message>
    <message>
        <source>Win with five cards as your last play.</source>
        <translation>最后一手出五张牌获胜。</translation>
    </message>
    <message>
        <source>Who needs a 2?</source>
        <translation>没二也行</translation>
    </message>
    <message>
        <source>Win a deal in which you were dealt no 2.</source>
        <translation>起手一张2都没有，仍然获胜。</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>从不过牌</translation>
    </message>
    <message>
        <source>Win a deal without passing once.</source>
        <translation>整局每轮都出牌，然后获胜。</translation>
    </message>
    <message>
        <source>Smallest last</source>
        <translation>小牌压轴</translation>
    </message>
    <message>
        <source>Win with a single 3 as your last play.</source>
        <translation>最后一手出单张3获胜。</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>四张到齐</translation>
    </message>
    <message>
        <source>Play four of a kind.</source>
        <translation>打出四条。</translation>
    </message>
    <message>
        <source>One suit, in line</source>
        <translation>一色到底</translation>
    </message>
    <message>
        <source>Play a straight flush.</source>
        <translation>打出同花顺。</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>无懈可击</translation>
    </message>
    <message>
        <source>Make eight or more choices in a deal, and have the coach fault none.</source>
        <translation>一局内做出至少八次选择，教练都挑不出毛病。</translation>
    </message>
    <message>
        <source>Gate guard</source>
        <translation>守门员</translation>
    </message>
    <message>
        <source>Win after making three plays while the next player holds one card.</source>
        <translation>下家只剩一张牌时出三手牌，然后获胜。</translation>
    </message>
    <message>
        <source>Clean run</source>
        <translation>一气呵成</translation>
    </message>
    <message>
        <source>Win by playing your last nine cards or more with nobody answering.</source>
        <translation>最后九张或更多的牌连续打出，没有人接得上。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>沉得住气</translation>
    </message>
    <message>
        <source>Win after passing three times when you could have played.</source>
        <translation>有牌可出却三次不出，然后获胜。</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>后来居上</translation>
    </message>
    <message>
        <source>Win from seven cards or more when another player is down to one.</source>
        <translation>别人只剩一张牌时你还有七张或更多，仍然获胜。</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>特快车</translation>
    </message>
    <message>
        <source>Empty your hand in four plays or fewer.</source>
        <translation>四手之内出完所有牌。</translation>
    </message>
    <message>
        <source>Frozen out</source>
        <translation>一张未出</translation>
    </message>
    <message>
        <source>Win before one of the others has played a card.</source>
        <translation>有对手一张牌都还没出，你就获胜。</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>爆冷门</translation>
    </message>
    <message>
        <source>Win with a hand that the coach gave less than a 5% chance.</source>
        <translation>用教练估计胜率不到5%的手牌获胜。</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>三连胜</translation>
    </message>
    <message>
        <source>Win three deals in a row in one match.</source>
        <translation>在一场比赛中连赢三局。</translation>
    </message>
    <message>
        <source>Full net</source>
        <translation>一网打尽</translation>
    </message>
    <message>
        <source>Catch three players on ten cards or more each.</source>
        <translation>获胜时三家都还有十张或更多的牌。</translation>
    </message>
    <message>
        <source>Last to first</source>
        <translation>反败为胜</translation>
    </message>
    <message>
        <source>Win a match of four deals or more after being last at halfway.</source>
        <translation>在至少四局的比赛中，半程垫底仍然夺冠。</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>屠龙</translation>
    </message>
    <message>
        <source>Win a match of four deals or more against a table of Hard bots.</source>
        <translation>在至少四局的比赛中击败整桌困难电脑。</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>Your name</source>
        <translation>你的昵称</translation>
    </message>
</context>
<context>
    <name>ProfileScreen</name>
    <message>
        <source>Profile</source>
        <translation>个人资料</translation>
    </message>
    <message>
        <source>Name, picture, text size</source>
        <translation>名称、头像、文字大小</translation>
    </message>
    <message>
        <source>History</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>打一场</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>How the others see you</source>
        <translation>你的昵称和头像</translation>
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
        <translation>答对了！</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>就是这一手</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>返回教练</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续打</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>In your deal</source>
        <translation>你当时的打法</translation>
    </message>
    <message>
        <source>Tempting</source>
        <translation>易错打法</translation>
    </message>
</context>
<context>
    <name>PuzzleRatingPanel</name>
    <message>
        <source>Puzzle rating</source>
        <translation>解题等级分</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>一次答对：%1/%2</translation>
    </message>
    <message>
        <source>Puzzles get harder as it rises.</source>
        <translation>分数越高，题目越难。</translation>
    </message>
</context>
<context>
    <name>PuzzleSearch</name>
    <message>
        <source>No puzzle was found</source>
        <translation>没有找到题目</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在找题…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <translation>你自己的失误</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Sure wins</source>
        <translation>必胜残局</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>顶牌</translation>
    </message>
    <message>
        <source>Pass or play</source>
        <translation>过还是出</translation>
    </message>
    <message>
        <source>Break or keep</source>
        <translation>拆还是留</translation>
    </message>
    <message>
        <source>You can win for certain, however the unseen cards lie. Find how.</source>
        <translation>不管没见过的牌在谁手里，你都能稳赢。找出打法吧。</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>找出最好的打法。</translation>
    </message>
    <message>
        <source>In one of your deals you passed here. Find a better move.</source>
        <translation>你曾在这个局面选择不出。找出更好的打法吧。</translation>
    </message>
    <message>
        <source>In one of your deals you played {cards} here. Find a better move.</source>
        <translation>你曾在这个局面出了{cards}。找出更好的打法吧。</translation>
    </message>
    <message>
        <source>Right. The win is still certain.</source>
        <translation>对了，仍然必胜。</translation>
    </message>
    <message>
        <source>Not bad, but there is a better move. Try again.</source>
        <translation>不错，但还有更好的打法。再试试。</translation>
    </message>
    <message>
        <source>That leaves the win to chance. Try again.</source>
        <translation>这样能不能赢就要看运气了。再试试。</translation>
    </message>
    <message>
        <source>Not certain: {name} could hold {cards} and stop you. Try again.</source>
        <translation>不保险：{name}可能有{cards}，能拦住你。再试试。</translation>
    </message>
    <message>
        <source>The tempting play</source>
        <translation>易错的打法</translation>
    </message>
    <message>
        <source>Your puzzle rating goes from {before} to {after}.</source>
        <translation>你的解题等级分从{before}变为{after}。</translation>
    </message>
    <message>
        <source>No mistakes are waiting. When a move of yours is one, it comes back here as a puzzle.</source>
        <translation>目前没有待改的失误。你一有失误，它就会在这里变成题目。</translation>
    </message>
    <message>
        <source>No puzzle of this kind was found under your rules. Try another.</source>
        <translation>按你的规则找不到这类题目。试试别的。</translation>
    </message>
    <message>
        <source>Solved! Nothing could have stopped you.</source>
        <translation>答对了！谁也拦不住你。</translation>
    </message>
    <message>
        <source>On average that costs {points} points. Try again.</source>
        <translation>这样平均会损失{points}分。再试试。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
</context>
<context>
    <name>QrPlate</name>
    <message>
        <source>QR code of %1</source>
        <translation>%1 的二维码</translation>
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
        <translation>你的等级分走势</translation>
    </message>
</context>
<context>
    <name>RatingPanel</name>
    <message>
        <source>No rating yet</source>
        <translation>还没有等级分</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1说：%2</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Move by move</source>
        <translation>逐手回顾</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>显示所有手牌</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>从这里重打</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next choice</source>
        <translation>下个选择</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Send the report</source>
        <translation>提交举报</translation>
    </message>
    <message>
        <source>What happened? (optional)</source>
        <translation>发生了什么？（选填）</translation>
    </message>
    <message>
        <source>Block them too</source>
        <translation>同时拉黑</translation>
    </message>
    <message>
        <source>Only whoever runs this server reads it, with your name.</source>
        <translation>只有这个服务器的管理员会看到，并会附上你的名字。</translation>
    </message>
</context>
<context>
    <name>ResultRow</name>
    <message>
        <source>Last play</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>总分 %1</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在场的人</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战朋友</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>比赛结果</translation>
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
        <translation>重试</translation>
    </message>
    <message>
        <source>Next: gestures</source>
        <translation>下一步：手势</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>第{number}轮</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>不错</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>The coach would have done the same.</source>
        <translation>教练也会这么打。</translation>
    </message>
    <message>
        <source>On average it costs {points} points.</source>
        <translation>这样平均会损失{points}分。</translation>
    </message>
    <message>
        <source>A close call: it costs only about {points} points.</source>
        <translation>差别不大：只损失约{points}分。</translation>
    </message>
    <message>
        <source>A close call: it is as good as the coach’s move.</source>
        <translation>差别不大：和教练的打法一样好。</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this, where the better move tells.</source>
        <translation>没见到的牌也可能这样分布，这时更好的打法就见效。</translation>
    </message>
    <message>
        <source>The unseen cards could have lain like this too.</source>
        <translation>没见到的牌也可能这样分布。</translation>
    </message>
    <message>
        <source>These are the cards as they really lay.</source>
        <translation>这是当时实际的牌。</translation>
    </message>
    <message>
        <source>As the cards really lay, the better move gained nothing. You could not know that, and it gains on average: try other cards.</source>
        <translation>按实际的牌，更好的打法没有得利。你当时无从得知，而它平均是有利的：试试别的分布。</translation>
    </message>
    <message>
        <source>You won the deal</source>
        <translation>你赢了这局</translation>
    </message>
    <message>
        <source>{name} won the deal</source>
        <translation>{name}赢了这局</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>发牌完毕。</translation>
    </message>
    <message>
        <source>You played the {play}.</source>
        <translation>你出了{play}。</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>你不出。</translation>
    </message>
    <message>
        <source>{name} played the {play}.</source>
        <translation>{name}出了{play}。</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name}不出。</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review of deal %1</source>
        <translation>第%1局复盘</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战朋友</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>逐手回顾</translation>
    </message>
    <message>
        <source>The coach is going through your moves…</source>
        <translation>教练正在分析你的打法…</translation>
    </message>
    <message>
        <source>This deal has not been saved, so it cannot be reviewed.</source>
        <translation>这局没有保存，无法复盘。</translation>
    </message>
    <message>
        <source>The score that you could expect, trick by trick. Drag to replay.</source>
        <translation>每一轮你的预期得分。拖动即可回放。</translation>
    </message>
</context>
<context>
    <name>RivalCard</name>
    <message>
        <source>Rated %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>To win · %1</source>
        <translation>奖品 · %1</translation>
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
        <translation>回到对手</translation>
    </message>
    <message>
        <source>{rival}’s table</source>
        <translation>{rival}的牌桌</translation>
    </message>
    <message>
        <source>Races out, and never saves a 2</source>
        <translation>抢着出牌，从不留2</translation>
    </message>
    <message>
        <source>Hoards 2s until the very end</source>
        <translation>把2留到最后才出</translation>
    </message>
    <message>
        <source>Passes slyly, with high cards in hand</source>
        <translation>手握大牌却故意不出</translation>
    </message>
    <message>
        <source>Would sooner pass than split a pair</source>
        <translation>宁可不出也不拆对子</translation>
    </message>
    <message>
        <source>Cannot resist a five-card hand</source>
        <translation>有五张牌型就忍不住要出</translation>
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
        <translation>全力以赴，没有任何坏习惯</translation>
    </message>
    <message>
        <source>Race you!</source>
        <translation>来比快！</translation>
    </message>
    <message>
        <source>Why wait?</source>
        <translation>等什么？</translation>
    </message>
    <message>
        <source>First!</source>
        <translation>我第一！</translation>
    </message>
    <message>
        <source>You’re so quick!</source>
        <translation>你真快！</translation>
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
        <translation>该睡午觉了。</translation>
    </message>
    <message>
        <source>Over already?</source>
        <translation>这么快就结束了？</translation>
    </message>
    <message>
        <source>Still waters run deep.</source>
        <translation>静水流深。</translation>
    </message>
    <message>
        <source>After you…</source>
        <translation>你先请……</translation>
    </message>
    <message>
        <source>Didn’t see me coming?</source>
        <translation>没想到吧？</translation>
    </message>
    <message>
        <source>You slipped past me.</source>
        <translation>被你溜过去了。</translation>
    </message>
    <message>
        <source>Let’s get to work.</source>
        <translation>开工吧。</translation>
    </message>
    <message>
        <source>These stay together.</source>
        <translation>这些不能拆。</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>稳扎稳打。</translation>
    </message>
    <message>
        <source>Fairly won.</source>
        <translation>赢得漂亮。</translation>
    </message>
    <message>
        <source>Watch this!</source>
        <translation>看我的！</translation>
    </message>
    <message>
        <source>Ta-da!</source>
        <translation>当当！</translation>
    </message>
    <message>
        <source>Applause, please!</source>
        <translation>来点掌声！</translation>
    </message>
    <message>
        <source>You stole my show!</source>
        <translation>你抢了我的风头！</translation>
    </message>
    <message>
        <source>All in good time.</source>
        <translation>时候未到。</translation>
    </message>
    <message>
        <source>And now I fly.</source>
        <translation>我要起飞了。</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>一如计划。</translation>
    </message>
    <message>
        <source>Gracefully done.</source>
        <translation>赢得真优雅。</translation>
    </message>
    <message>
        <source>I’m watching you.</source>
        <translation>我盯着你呢。</translation>
    </message>
    <message>
        <source>Not so fast.</source>
        <translation>别想跑。</translation>
    </message>
    <message>
        <source>Caught you.</source>
        <translation>抓到你了。</translation>
    </message>
    <message>
        <source>You got away this time.</source>
        <translation>这次让你跑了。</translation>
    </message>
    <message>
        <source>So you made it this far.</source>
        <translation>你终于来了。</translation>
    </message>
    <message>
        <source>The end is near.</source>
        <translation>结局近了。</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>不出我所料。</translation>
    </message>
    <message>
        <source>A worthy opponent.</source>
        <translation>可敬的对手。</translation>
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
        <translation>击败{rival}</translation>
    </message>
    <message>
        <source>Beat {rival} to open this table.</source>
        <translation>击败{rival}即可开启这一桌。</translation>
    </message>
    <message>
        <source>Matches won: {won} of {played}.</source>
        <translation>{played}场中赢了{won}场。</translation>
    </message>
    <message>
        <source>You have the star for winning without help.</source>
        <translation>你不靠帮助获胜，得到了星星。</translation>
    </message>
    <message>
        <source>Win with no hint or undo for a star.</source>
        <translation>不用提示和悔牌获胜，可得星星。</translation>
    </message>
    <message>
        <source>Finish the match in first place to climb.</source>
        <translation>整场排名第一即可晋级。</translation>
    </message>
    <message>
        <source>You have beaten every rival!</source>
        <translation>你击败了所有对手！</translation>
    </message>
    <message>
        <source>{rival} will play you now.</source>
        <translation>现在可以挑战{rival}了。</translation>
    </message>
    <message>
        <source>You also win a prize.</source>
        <translation>你还赢得一份奖品。</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>已击败 %1／%2</translation>
    </message>
    <message>
        <source>Continue against %1</source>
        <translation>继续对战%1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>挑战%1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>That is the name of a preset.</source>
        <translation>这个名称已被预设规则使用。</translation>
    </message>
    <message>
        <source>This replaces the saved rules “{name}”.</source>
        <translation>这会替换已保存的规则“{name}”。</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>已经有一套名为“{name}”的规则了。</translation>
    </message>
    <message>
        <source>You have {count} saved rule sets. Delete one first.</source>
        <translation>你已保存了{count}套规则，请先删除一套。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>手牌张数</translation>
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
        <translation>第一手牌</translation>
    </message>
    <message>
        <source>Who opens later deals</source>
        <translation>之后各局谁首出</translation>
    </message>
    <message>
        <source>After a pass</source>
        <translation>不出之后</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Straight order</source>
        <translation>顺子大小</translation>
    </message>
    <message>
        <source>Deciding cards</source>
        <translation>关键牌</translation>
    </message>
    <message>
        <source>Answering five cards</source>
        <translation>五张牌型怎么压</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>A player’s last card</source>
        <translation>下家只剩一张</translation>
    </message>
    <message>
        <source>Going out on a 2</source>
        <translation>用2收尾</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>一条龙</translation>
    </message>
    <message>
        <source>A hopeless hand</source>
        <translation>牌太差时</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>翻倍</translation>
    </message>
    <message>
        <source>Who pays whom</source>
        <translation>结算方式</translation>
    </message>
    <message>
        <source>Deals in a match</source>
        <translation>每场局数</translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>输分上限</translation>
    </message>
    <message>
        <source>When a deal ends</source>
        <translation>一局何时结束</translation>
    </message>
    <message>
        <source>Points for places</source>
        <translation>名次得分</translation>
    </message>
    <message>
        <source>The price of a 2</source>
        <translation>剩2的代价</translation>
    </message>
    <message>
        <source>Caught with a 2</source>
        <translation>手里剩2</translation>
    </message>
    <message>
        <source>Each 2 left in your hand doubles your penalty.</source>
        <translation>手里每剩一张2，罚分就翻一倍。</translation>
    </message>
    <message>
        <source>Caught with a bomb</source>
        <translation>手里剩炸弹</translation>
    </message>
    <message>
        <source>Four of a kind left in your hand doubles your penalty, and so does a straight flush.</source>
        <translation>手里剩四条，罚分翻倍；剩同花顺也一样。</translation>
    </message>
    <message>
        <source>Winning with a 2</source>
        <translation>用2获胜</translation>
    </message>
    <message>
        <source>Every penalty doubles if a 2 is the deciding card of the winner’s last play.</source>
        <translation>赢家最后一手的关键牌是2时，所有人的罚分翻倍。</translation>
    </message>
    <message>
        <source>Winning with a bomb</source>
        <translation>用炸弹获胜</translation>
    </message>
    <message>
        <source>Every penalty doubles if the winner goes out with four of a kind or a straight flush.</source>
        <translation>赢家最后一手是四条或同花顺时，所有人的罚分翻倍。</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两人</translation>
    </message>
    <message>
        <source>Two play, head to head.</source>
        <translation>两人单挑。</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三人</translation>
    </message>
    <message>
        <source>Three play, each for themselves.</source>
        <translation>三人对局，各打各的。</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四人</translation>
    </message>
    <message>
        <source>Four play, each for themselves.</source>
        <translation>四人对局，各打各的。</translation>
    </message>
    <message>
        <source>13 cards</source>
        <translation>13张</translation>
    </message>
    <message>
        <source>Everyone is dealt 13 cards.</source>
        <translation>每人发13张牌。</translation>
    </message>
    <message>
        <source>17 cards</source>
        <translation>17张</translation>
    </message>
    <message>
        <source>Everyone is dealt 17 cards.</source>
        <translation>每人发17张牌。</translation>
    </message>
    <message>
        <source>21 cards</source>
        <translation>21张</translation>
    </message>
    <message>
        <source>Everyone is dealt 21 cards.</source>
        <translation>每人发21张牌。</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Turns go counter-clockwise: the next player sits on your right.</source>
        <translation>按逆时针出牌：下家在你右边。</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Turns go clockwise: the next player sits on your left.</source>
        <translation>按顺时针出牌：下家在你左边。</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>照常打</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, is played like any other.</source>
        <translation>拿到一条龙（每种点数各一张）也照常打。</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <translation>直接获胜</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, wins before anyone plays. The others are scored on all their cards.</source>
        <translation>拿到一条龙（每种点数各一张）不用出牌就直接获胜，其他人按全部手牌罚分。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>If anyone is dealt a dragon, a hand with one card of every rank, the cards are dealt again.</source>
        <translation>有人拿到一条龙（每种点数各一张）就重新发牌。</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>照常打</translation>
    </message>
    <message>
        <source>You play the hand you are dealt, however weak.</source>
        <translation>发到什么就打什么，牌再差也一样。</translation>
    </message>
    <message>
        <source>Redeal if all low</source>
        <translation>全小牌重发</translation>
    </message>
    <message>
        <source>If any hand has no jack, queen, king, ace or 2, the cards are dealt again.</source>
        <translation>有人手里J、Q、K、A、2一张都没有，就重新发牌。</translation>
    </message>
    <message>
        <source>Redeal if weak</source>
        <translation>弱牌重发</translation>
    </message>
    <message>
        <source>If any hand has no ace, no 2, and at most two jacks, queens or kings, the cards are dealt again.</source>
        <translation>有人手里没有A和2，J、Q、K加起来又不超过两张，就重新发牌。</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Three cards of one rank are a triple. The higher rank wins.</source>
        <translation>三张点数相同的牌是三条，点数大的赢。</translation>
    </message>
    <message>
        <source>Three of a rank cannot be played alone, only in a full house.</source>
        <translation>三条不能单独出，只能组成葫芦。</translation>
    </message>
    <message>
        <source>Two pairs can be played together. The highest card wins.</source>
        <translation>两个对子可以一起出，比最大的那张牌。</translation>
    </message>
    <message>
        <source>Two pairs cannot be played together.</source>
        <translation>两个对子不能一起出。</translation>
    </message>
    <message>
        <source>With a fifth card</source>
        <translation>带一张</translation>
    </message>
    <message>
        <source>Four of a kind is played with any fifth card. The rank of the four decides.</source>
        <translation>四条要带任意一张牌一起出，只比四条的点数。</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>不带牌</translation>
    </message>
    <message>
        <source>Four of a kind is played as four cards, with no fifth. The higher rank wins.</source>
        <translation>四条只出四张，不带牌，点数大的赢。</translation>
    </message>
    <message>
        <source>Suit first</source>
        <translation>先比花色</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher suit wins, then the higher top card.</source>
        <translation>五张花色相同的牌是同花。先比花色，再比最大的那张牌。</translation>
    </message>
    <message>
        <source>Top card first</source>
        <translation>先比最大牌</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. The higher top rank wins, then the higher suit.</source>
        <translation>五张花色相同的牌是同花。先比最大那张的点数，再比花色。</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>逐张比</translation>
    </message>
    <message>
        <source>Five cards of one suit are a flush. All five ranks are compared from the top, and the suit comes last.</source>
        <translation>五张花色相同的牌是同花。从大到小逐张比点数，最后才比花色。</translation>
    </message>
    <message>
        <source>Five cards of one suit are no play, unless they are a straight flush.</source>
        <translation>五张花色相同的牌不能一起出，同花顺除外。</translation>
    </message>
    <message>
        <source>Any stronger kind</source>
        <translation>大牌型也能压</translation>
    </message>
    <message>
        <source>A five-card hand is beaten by a higher one of its kind, or by any stronger kind.</source>
        <translation>五张牌型可以用同种牌型中更大的压，也可以用任何更大的牌型压。</translation>
    </message>
    <message>
        <source>Same kind only</source>
        <translation>只限同种牌型</translation>
    </message>
    <message>
        <source>A five-card hand must be answered in kind: a straight with a straight, a full house with a full house.</source>
        <translation>五张牌型只能用同种牌型压：顺子压顺子，葫芦压葫芦。</translation>
    </message>
    <message>
        <source>No bombs</source>
        <translation>没有炸弹</translation>
    </message>
    <message>
        <source>There are no bombs: nothing beats a play with a different number of cards.</source>
        <translation>没有炸弹：张数不同就不能压。</translation>
    </message>
    <message>
        <source>Beat anything</source>
        <translation>什么都能压</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size. Only a higher bomb answers it.</source>
        <translation>四条和同花顺是炸弹。轮到你时，炸弹能压其他任何牌，不论张数。只有更大的炸弹才能压炸弹。</translation>
    </message>
    <message>
        <source>All but the top 2</source>
        <translation>最大的2除外</translation>
    </message>
    <message>
        <source>Four of a kind and straight flushes are bombs. On your turn, a bomb beats any other play of any size, except {top} played alone. Only a higher bomb answers it.</source>
        <translation>四条和同花顺是炸弹。轮到你时，炸弹能压其他任何牌，不论张数，但压不了单出的{top}。只有更大的炸弹才能压炸弹。</translation>
    </message>
    <message>
        <source>With the lowest</source>
        <translation>须带最小牌</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with a play that includes it.</source>
        <translation>拿到最小牌的人首出，第一手必须带上这张牌。</translation>
    </message>
    <message>
        <source>The lowest alone</source>
        <translation>单出最小牌</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens by playing it alone.</source>
        <translation>拿到最小牌的人首出，第一手必须单出这张牌。</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>随意出</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card dealt opens, with any play.</source>
        <translation>拿到最小牌的人首出，出什么都可以。</translation>
    </message>
    <message>
        <source>The lowest card</source>
        <translation>有最小牌的人</translation>
    </message>
    <message>
        <source>The holder of the lowest card opens every deal, not just the first.</source>
        <translation>不只第一局，每局都由拿到最小牌的人首出。</translation>
    </message>
    <message>
        <source>The last winner</source>
        <translation>上局赢家</translation>
    </message>
    <message>
        <source>From the second deal on, the last deal’s winner opens, with any play.</source>
        <translation>从第二局起由上局赢家首出，出什么都可以。</translation>
    </message>
    <message>
        <source>Come back in</source>
        <translation>还能再出</translation>
    </message>
    <message>
        <source>After passing, you may still play if the turn comes round again in the same trick.</source>
        <translation>不出之后，同一轮再轮到你时仍然可以出牌。</translation>
    </message>
    <message>
        <source>Sit out the trick</source>
        <translation>本轮不能再出</translation>
    </message>
    <message>
        <source>Once you pass, you are skipped until the trick ends.</source>
        <translation>一旦不出，这一轮结束前都会跳过你。</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>随意出</translation>
    </message>
    <message>
        <source>When the next player is down to one card, you may still play whatever you like.</source>
        <translation>下家只剩一张牌时，你仍然可以随意出牌。</translation>
    </message>
    <message>
        <source>Highest single</source>
        <translation>单张须顶大</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card. You may still pass or play something else.</source>
        <translation>下家只剩一张牌时，你出单张就必须出最大的那张。也可以不出，或出别的牌型。</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>必须顶大</translation>
    </message>
    <message>
        <source>When the next player is down to one card, a single that you play must be your highest card, and you may not pass on a single that it beats.</source>
        <translation>下家只剩一张牌时，你出单张就必须出最大的那张；它压得过桌上的单张时，你不能不出。</translation>
    </message>
    <message>
        <source>Block or pay</source>
        <translation>不顶就包赔</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, you pay everyone’s losses.</source>
        <translation>如果下家接单张出完了牌，而你本来能出比那张更大的单张，所有人输的分都由你包赔。</translation>
    </message>
    <message>
        <source>Block or take all</source>
        <translation>不顶就全罚</translation>
    </message>
    <message>
        <source>If the next player goes out by answering a single, and you could have played a single higher than theirs, all the penalties become yours before anyone settles.</source>
        <translation>如果下家接单张出完了牌，而你本来能出比那张更大的单张，所有人的罚分都先算你的，然后再结算。</translation>
    </message>
    <message>
        <source>You may go out with any play, 2s included.</source>
        <translation>最后一手出什么都可以，2也可以。</translation>
    </message>
    <message>
        <source>Your last play may not be only 2s, unless you lead with your one remaining card.</source>
        <translation>最后一手不能全是2，除非轮到你先出，而且只剩这一张牌。</translation>
    </message>
    <message>
        <source>First out wins</source>
        <translation>有人出完就结束</translation>
    </message>
    <message>
        <source>The deal ends as soon as one player has no cards left.</source>
        <translation>一有人出完手牌，这一局就结束。</translation>
    </message>
    <message>
        <source>Play on for places</source>
        <translation>继续争名次</translation>
    </message>
    <message>
        <source>Play goes on until only one player holds cards. If nobody beats a player’s last cards, the next player who still has some leads.</source>
        <translation>一直打到只剩一人有牌。如果没人压某人的最后一手牌，就由下一位还有牌的玩家先出。</translation>
    </message>
    <message>
        <source>Everyone settles</source>
        <translation>两两结算</translation>
    </message>
    <message>
        <source>Each two players settle the gap between their penalties, so second place can gain too.</source>
        <translation>每两人之间按罚分的差额结算，所以第二名也可能赢分。</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>赢家通吃</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>每位输家把自己的罚分付给赢家。</translation>
    </message>
    <message>
        <source>Penalties only</source>
        <translation>只扣罚分</translation>
    </message>
    <message>
        <source>Each loser loses their penalty, and the winner scores 0.</source>
        <translation>输家各自扣掉罚分，赢家得0分。</translation>
    </message>
    <message>
        <source>From lowest to highest</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>Not a play</source>
        <translation>不成牌型</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>大过</translation>
    </message>
    <message>
        <source>does not beat</source>
        <translation>压不过</translation>
    </message>
    <message>
        <source>May open</source>
        <translation>可以首出</translation>
    </message>
    <message>
        <source>May not open</source>
        <translation>不能首出</translation>
    </message>
    <message>
        <source>may follow</source>
        <translation>可以接</translation>
    </message>
    <message>
        <source>may not follow</source>
        <translation>不能接</translation>
    </message>
    <message>
        <source>may pass on</source>
        <translation>可以不压</translation>
    </message>
    <message>
        <source>may not pass on</source>
        <translation>不能不压</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>照打</translation>
    </message>
    <message>
        <source>Dealt again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>After you passed earlier in this trick</source>
        <translation>你在本轮选过不出之后</translation>
    </message>
    <message>
        <source>wins against</source>
        <translation>赢了</translation>
    </message>
    <message>
        <source>The winner’s last card
Score: {score}</source>
        <translation>赢家的最后一张牌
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
        <translation>发牌</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>{was} → {now}</source>
        <translation>{was} → {now}</translation>
    </message>
    <message>
        <source>Four players hold 13 cards each. Three may hold 17, and two 17 or 21.</source>
        <translation>四人玩时每人13张。三人可以玩17张，两人可以玩17或21张。</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>A dragon, a hand with one card of every rank, takes first place before anyone plays. The others all score as last.</source>
        <translation>一条龙（每个点数各一张）不用出牌就得第一名，其他人都按最后一名计分。</translation>
    </message>
    <message>
        <source>This counts only when you play on for places.</source>
        <translation>只在继续争名次时适用。</translation>
    </message>
    <message>
        <source>This does not count when you play on for places.</source>
        <translation>继续争名次时不适用。</translation>
    </message>
    <message>
        <source>Whoever holds the lowest card also takes the one card left over.</source>
        <translation>多出的一张牌归拿到最小牌的人。</translation>
    </message>
    <message>
        <source>The other {count} cards stay unseen.</source>
        <translation>其余{count}张牌不亮出。</translation>
    </message>
    <message>
        <source>Between cards of the same rank, the higher suit wins.</source>
        <translation>点数相同时，花色大的赢。</translation>
    </message>
    <message>
        <source>It beats any two pair.</source>
        <translation>它能压任何两对。</translation>
    </message>
    <message>
        <source>The only straight is {highest}.</source>
        <translation>只有{highest}算顺子。</translation>
    </message>
    <message>
        <source>A straight is a run of five ranks. The highest is {highest} and the lowest is {lowest}. Straight flushes rank the same way.</source>
        <translation>五张点数相连的牌是顺子。最大的是{highest}，最小的是{lowest}。同花顺也这样比大小。</translation>
    </message>
    <message>
        <source>Between two straights of the same run, the suit of the last card decides.</source>
        <translation>两个顺子点数相同时，比最后一张牌的花色。</translation>
    </message>
    <message>
        <source>In {run} it is the {rank} instead.</source>
        <translation>{run}则比{rank}的花色。</translation>
    </message>
    <message>
        <source>The {rank} decides</source>
        <translation>比{rank}的花色</translation>
    </message>
    <message>
        <source>Bombs are the exception.</source>
        <translation>炸弹除外。</translation>
    </message>
    <message>
        <source>That card is {card}.</source>
        <translation>这张牌是{card}。</translation>
    </message>
    <message>
        <source>That card is {card}, if it was dealt.</source>
        <translation>如果{card}发出来了，就是这张。</translation>
    </message>
    <message>
        <source>With two players this never comes up: a pass ends the trick.</source>
        <translation>两人玩时没有这种情况：一人不出，这一轮就结束了。</translation>
    </message>
    <message>
        <source>While you hold {card}</source>
        <translation>你手里有{card}时</translation>
    </message>
    <message>
        <source>At your own risk, while you hold {card}</source>
        <translation>你手里有{card}时，可能要包赔</translation>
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
        <translation>作为你的最后一张牌</translation>
    </message>
    <message>
        <source>With {count} cards in a hand, dragons do not count.</source>
        <translation>每人{count}张牌时，不算一条龙。</translation>
    </message>
    <message>
        <source>Even if its player went out on it</source>
        <translation>即使出牌的人已经出完</translation>
    </message>
    <message>
        <source>Each place has its points, however many cards are left.</source>
        <translation>按名次得分，不管剩几张牌。</translation>
    </message>
    <message>
        <source>Each 2 left in your hand counts as {count} cards.</source>
        <translation>手里每剩一张2，算作{count}张牌。</translation>
    </message>
    <message>
        <source>A 2 left in your hand counts as one card, like any other.</source>
        <translation>手里剩下的2和其他牌一样，只算一张。</translation>
    </message>
    <message>
        <source>Multipliers still go by the cards that you really hold.</source>
        <translation>倍数仍按实际张数计算。</translation>
    </message>
    <message>
        <source>A dragon</source>
        <translation>一条龙</translation>
    </message>
    <message>
        <source>A loser’s penalty is one point for each card left.</source>
        <translation>输家每剩一张牌罚1分。</translation>
    </message>
    <message>
        <source>With {cards} or more left, it is multiplied by {factor}.</source>
        <translation>剩{cards}张或以上，罚分乘以{factor}。</translation>
    </message>
    <message>
        <source>Nothing doubles a penalty.</source>
        <translation>罚分不会额外翻倍。</translation>
    </message>
    <message>
        <source>A match lasts {count} deals. The highest total wins, and a tie is shared.</source>
        <translation>一场比赛打{count}局，总分最高的人获胜，同分则并列。</translation>
    </message>
    <message>
        <source>A match is a single deal. The highest score wins.</source>
        <translation>一场比赛只打一局，得分最高的人获胜。</translation>
    </message>
    <message>
        <source>The match ends early if anyone’s total falls to {limit} or lower.</source>
        <translation>有人总分降到{limit}或更低时，比赛提前结束。</translation>
    </message>
    <message>
        <source>There is no points limit: every deal of the match is played.</source>
        <translation>不设输分上限：打满全部局数。</translation>
    </message>
    <message>
        <source>A-2-3-4-5 is the top straight, no bombs, and everyone settles with everyone.</source>
        <translation>A-2-3-4-5是最大的顺子，没有炸弹，两两结算。</translation>
    </message>
    <message>
        <source>Clubs are lowest, five cards are answered in kind, and bombs beat anything.</source>
        <translation>梅花最小，五张牌型只能同种相压，炸弹什么都能压。</translation>
    </message>
    <message>
        <source>No triples or flushes, a pass sits you out, and no bomb beats the top 2.</source>
        <translation>不能出三条和同花，不出后本轮不能再出，炸弹压不过最大的2。</translation>
    </message>
    <message>
        <source>10-J-Q-K-A is the top straight, and you lose points for the cards you hold.</source>
        <translation>10-J-Q-K-A是最大的顺子，按剩下的牌罚分。</translation>
    </message>
    <message>
        <source>Pusoy Dos: diamonds are highest, and the winner opens the next deal.</source>
        <translation>Pusoy Dos：方块最大，赢家下一局首出。</translation>
    </message>
    <message>
        <source>Capsa Banting: J-Q-K-A-2 is the top straight, and a pass sits you out.</source>
        <translation>Capsa Banting：J-Q-K-A-2是最大的顺子，不出后本轮不能再出。</translation>
    </message>
    <message>
        <source>Pusoy Dos, played on for second and third place: 5, 3, 2 and 0 points.</source>
        <translation>Pusoy Dos，继续打出第二、三名：依次得5、3、2、0分。</translation>
    </message>
    <message>
        <source>Taiwan modern, but a bomb beats even the 2 of spades, as it does online.</source>
        <translation>和台湾新式一样，但像网上那样，炸弹连黑桃2也能压。</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options}.</source>
        <translation>与“{preset}”不同的有：{options}。</translation>
    </message>
    <message>
        <source>Differs from {preset} in: {options} and {count} more.</source>
        <translation>与“{preset}”不同的有：{options}，另有{count}项。</translation>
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
        <translation>尚未命名保存</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>找出我的规则</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
</context>
<context>
    <name>RulesFiles</name>
    <message>
        <source>Save the rules as a file</source>
        <translation>将规则保存为文件</translation>
    </message>
    <message>
        <source>Open a rule file</source>
        <translation>打开规则文件</translation>
    </message>
    <message>
        <source>Rule files (*.toml)</source>
        <translation>规则文件 (*.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>RulesPicture</name>
    <message>
        <source>Top straight</source>
        <translation>最大的顺子</translation>
    </message>
    <message>
        <source>Bombs beat all</source>
        <translation>炸弹通吃</translation>
    </message>
    <message>
        <source>No bomb on top 2</source>
        <translation>最大的2不怕炸</translation>
    </message>
    <message>
        <source>Diamonds high</source>
        <translation>方块最大</translation>
    </message>
    <message>
        <source>5, 3, 2 points</source>
        <translation>名次得5、3、2分</translation>
    </message>
    <message>
        <source>Bomb beats top 2</source>
        <translation>可炸最大的2</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Find my rules</source>
        <translation>找出我的规则</translation>
    </message>
    <message>
        <source>Share or import rules</source>
        <translation>分享或导入规则</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法介绍</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Groups of options</source>
        <translation>选项分类</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>More options (%1 changed)</source>
        <translation>更多选项（已改%1项）</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>You had other unsaved changes. They are now saved as “%1”.</source>
        <translation>你之前还有未保存的修改，现已保存为“%1”。</translation>
    </message>
    <message>
        <source>Your earlier changes are kept</source>
        <translation>之前的修改已保留</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>RulesSummary</name>
    <message>
        <source>Choose a preset or saved rules to start from</source>
        <translation>选一套预设或已保存的规则作为基础</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Changes apply from your next match.</source>
        <translation>修改从下一场比赛开始生效。</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>没有修改</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1项修改</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1项修改</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基础规则</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Changed from %1</source>
        <translation>与“%1”的不同</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Reset all options?</source>
        <translation>重置所有选项？</translation>
    </message>
    <message>
        <source>Every option goes back to %1. Rules that you have saved stay as they are.</source>
        <translation>所有选项将恢复为“%1”的设定，已保存的规则不受影响。</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>删除这套规则？</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>放弃修改？</translation>
    </message>
    <message>
        <source>“%1” will be gone for good. Matches in progress keep their rules.</source>
        <translation>“%1”将被永久删除。进行中的比赛仍用原来的规则。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>SavedMatchesScreen</name>
    <message>
        <source>Saved matches</source>
        <translation>已保存的比赛</translation>
    </message>
    <message>
        <source>A match stays here until you finish or delete it.</source>
        <translation>比赛会一直保留在这里，直到打完或删除。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>You have no unfinished matches.</source>
        <translation>没有未打完的比赛。</translation>
    </message>
    <message>
        <source>Leave a match at any moment, and it waits for you here.</source>
        <translation>随时可以离开比赛，它会在这里等你。</translation>
    </message>
    <message>
        <source>Last played %1</source>
        <translation>上次游玩：%1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>删除这场比赛？</translation>
    </message>
    <message>
        <source>%1 will be gone for good.</source>
        <translation>%1将被永久删除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>ScoreGraph</name>
    <message>
        <source>Move of the deal</source>
        <translation>本局第几步</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Total: %1</source>
        <translation>总分：%1</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>第%1局</translation>
    </message>
    <message>
        <source>Each deal’s scores will be listed here.</source>
        <translation>每局的得分会列在这里。</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>One card of every rank</source>
        <translation>每种点数各一张</translation>
    </message>
    <message>
        <source>Out first</source>
        <translation>最先出完</translation>
    </message>
    <message>
        <source>A dragon! You win the deal</source>
        <translation>一条龙！你赢了这局</translation>
    </message>
    <message>
        <source>You win the deal</source>
        <translation>你赢了这局</translation>
    </message>
    <message>
        <source>{name} wins the deal</source>
        <translation>{name}赢了这局</translation>
    </message>
    <message>
        <source>A dragon! {name} wins the deal</source>
        <translation>一条龙！{name}赢了这局</translation>
    </message>
    <message>
        <source>You share the win</source>
        <translation>你并列第一</translation>
    </message>
    <message>
        <source>The match is a tie</source>
        <translation>比赛打成平手</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>你赢了这场比赛</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name}赢了这场比赛</translation>
    </message>
    <message>
        <source>You still come out ahead</source>
        <translation>你还是赚了</translation>
    </message>
    <message>
        <source>You lose this one</source>
        <translation>这局你输了</translation>
    </message>
    <message>
        <source>Ouch! That is a heavy loss</source>
        <translation>哎呀！这局输惨了</translation>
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
        <translation>有人总分降到{limit}，比赛结束。</translation>
    </message>
    <message>
        <source>The match ends early if a total falls to {limit}.</source>
        <translation>有人总分降到{limit}时，比赛提前结束。</translation>
    </message>
    <message>
        <source>The places score {points}.</source>
        <translation>各名次依次得{points}分。</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so takes every penalty.</source>
        <translation>{name}本来能顶住最后一张牌，所以承担所有罚分。</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you take every penalty.</source>
        <translation>你本来能顶住最后一张牌，所以承担所有罚分。</translation>
    </message>
    <message>
        <source>You could have blocked the last card, so you pay for everyone.</source>
        <translation>你本来能顶住最后一张牌，所以由你包赔。</translation>
    </message>
    <message>
        <source>{name} could have blocked the last card, so pays for everyone.</source>
        <translation>{name}本来能顶住最后一张牌，所以要包赔。</translation>
    </message>
    <message>
        <source>Each loser loses their penalty.</source>
        <translation>输家各自扣掉罚分。</translation>
    </message>
    <message>
        <source>Each loser pays their penalty to the winner.</source>
        <translation>每位输家把自己的罚分付给赢家。</translation>
    </message>
    <message>
        <source>Every two players settle the difference in penalty.</source>
        <translation>每两人之间按罚分的差额结算。</translation>
    </message>
    <message>
        <source>{count} cards</source>
        <translation>{count}张</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1张</translation>
    </message>
    <message>
        <source>({cards} + {extra} for 2s)</source>
        <translation>（{cards} + 2多算{extra}张）</translation>
    </message>
    <message>
        <source>{cards} left</source>
        <translation>剩{cards}</translation>
    </message>
    <message>
        <source>Pays {debts}</source>
        <translation>付给{debts}</translation>
    </message>
    <message>
        <source>You pay {debts}</source>
        <translation>你付给{debts}</translation>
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
        <translation>你的{points}分</translation>
    </message>
    <message>
        <source>{points}&#xa0;from&#xa0;{name}</source>
        <translation>{name}的{points}分</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>you&#xa0;{points}</source>
        <translation>你&#xa0;{points}分</translation>
    </message>
    <message>
        <source>{name}&#xa0;{points}</source>
        <translation>{name}&#xa0;{points}分</translation>
    </message>
    <message>
        <source>{count} twos held</source>
        <translation>剩{count}张2</translation>
    </message>
    <message>
        <source>both bombs held</source>
        <translation>剩两种炸弹</translation>
    </message>
    <message>
        <source>a two held</source>
        <translation>剩一张2</translation>
    </message>
    <message>
        <source>a bomb held</source>
        <translation>剩炸弹</translation>
    </message>
    <message>
        <source>won with a two</source>
        <translation>用2获胜</translation>
    </message>
    <message>
        <source>won with a bomb</source>
        <translation>用炸弹获胜</translation>
    </message>
</context>
<context>
    <name>ScoresSheet</name>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
</context>
<context>
    <name>Searching</name>
    <message>
        <source>Looking for players…</source>
        <translation>正在寻找玩家…</translation>
    </message>
    <message>
        <source>Not enough people yet. Bots can take the free seats: they are marked as bots, and the match is not rated.</source>
        <translation>人还没凑齐，可以让机器人补上空位。机器人会有标记，这场比赛不计等级分。</translation>
    </message>
</context>
<context>
    <name>SeasonFields</name>
    <message>
        <source>The season’s name, if you like</source>
        <translation>赛季名称（可不填）</translation>
    </message>
    <message>
        <source>The season’s length</source>
        <translation>赛季长度</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1周</translation>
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
        <translation>修改%1的难度，当前为%2</translation>
    </message>
    <message>
        <source>Running score %1</source>
        <translation>累计得分 %1</translation>
    </message>
</context>
<context>
    <name>SeatMove</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
</context>
<context>
    <name>SeatPortrait</name>
    <message>
        <source>Look from this seat: %1</source>
        <translation>切换到%1的视角</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Swap the seats of %1 and %2</source>
        <translation>对调%1和%2的座位</translation>
    </message>
</context>
<context>
    <name>SeenChart</name>
    <message>
        <source>Cards seen</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>%1: %2 unseen</source>
        <translation>%1：还有%2张未见</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>未见</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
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
        <translation>服务器：%1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Use another server</source>
        <translation>换个服务器</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Your next match: %1</source>
        <translation>下一场比赛：%1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>You</source>
        <translation>个人资料</translation>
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
        <translation>分享规则</translation>
    </message>
    <message>
        <source>Send “%1”</source>
        <translation>发送“%1”</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制规则码</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Use someone else’s</source>
        <translation>使用别人的规则</translation>
    </message>
    <message>
        <source>Paste a code, the message that it came in, or the text of a rule file.</source>
        <translation>粘贴规则码、含有规则码的消息，或规则文件的内容。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这套规则</translation>
    </message>
</context>
<context>
    <name>SharedSeatRow</name>
    <message>
        <source>Change this picture, now %1</source>
        <translation>修改这个头像，当前为%1</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>玩家%1的昵称</translation>
    </message>
    <message>
        <source>Change the level of %1, now %2</source>
        <translation>修改%1的难度，当前为%2</translation>
    </message>
    <message>
        <source>Seat a person here</source>
        <translation>让玩家坐这里</translation>
    </message>
    <message>
        <source>Seat a bot here</source>
        <translation>让机器人坐这里</translation>
    </message>
</context>
<context>
    <name>SharesPanel</name>
    <message>
        <source>The cards, or the play?</source>
        <translation>靠牌运，还是靠牌技？</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>起手牌</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>你的选择</translation>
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
        <translation>已复制，可以粘贴到任意聊天中。</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>无法保存 {file}：{cause}</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>已保存为 {file}。</translation>
    </message>
    <message>
        <source>Imported rules</source>
        <translation>导入的规则</translation>
    </message>
    <message>
        <source>Your next match will use “{name}”.</source>
        <translation>下一场比赛将使用“{name}”。</translation>
    </message>
    <message>
        <source>There is no option called “{key}”. Did you mean “{suggestion}”?</source>
        <translation>没有“{key}”这个选项。你是指“{suggestion}”吗？</translation>
    </message>
    <message>
        <source>“{value}” is not a value of “{key}”. Did you mean “{suggestion}”?</source>
        <translation>“{value}”不是“{key}”的有效值。你是指“{suggestion}”吗？</translation>
    </message>
    <message>
        <source>“{key}” takes a different kind of value than “{value}”.</source>
        <translation>“{value}”的类型不对，不能用于“{key}”。</translation>
    </message>
    <message>
        <source>“{key}” cannot take {value}. The nearest that it can is {suggestion}.</source>
        <translation>“{key}”不能设为 {value}，最接近的有效值是 {suggestion}。</translation>
    </message>
    <message>
        <source>“{value}” is given twice.</source>
        <translation>“{value}”重复了。</translation>
    </message>
    <message>
        <source>“{key}” must list at least one run.</source>
        <translation>“{key}”至少要列出一种顺子。</translation>
    </message>
    <message>
        <source>“{key}” ({value}) does not go with “{other_key}”.</source>
        <translation>“{key}”（{value}）与“{other_key}”冲突。</translation>
    </message>
    <message>
        <source>{value} could not be opened. It may have been moved, or you may not be allowed to read it.</source>
        <translation>无法打开 {value}。文件可能已被移动，或者你没有读取权限。</translation>
    </message>
    <message>
        <source>That is not a rule file: a rule file is plain text.</source>
        <translation>这不是规则文件：规则文件应为纯文本。</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: “{value}”. A line looks like: bombs = &quot;none&quot;</source>
        <translation>无法读取第{line}行：“{value}”。正确格式如：bombs = &quot;none&quot;</translation>
    </message>
    <message>
        <source>That is too large to be rules, which take {size} KB at most.</source>
        <translation>内容太大，不是规则。规则最大为 {size} KB。</translation>
    </message>
    <message>
        <source>That has too many brackets within brackets to be rules.</source>
        <translation>括号嵌套太深，不是有效的规则。</translation>
    </message>
    <message>
        <source>There are no rules in that text. A code begins with BIG2-.</source>
        <translation>这段文字里没有规则。规则码以 BIG2- 开头。</translation>
    </message>
    <message>
        <source>That code is mistyped or cut short. Copy all of it again.</source>
        <translation>规则码有误或不完整，请重新完整复制。</translation>
    </message>
    <message>
        <source>That code needs a newer version of Big 2.</source>
        <translation>这个规则码需要更新版本的 Big 2。</translation>
    </message>
    <message>
        <source>A number in those rules is too long.</source>
        <translation>规则里有个数字太长了。</translation>
    </message>
    <message>
        <source>{cause}
Your rules are unchanged.</source>
        <translation>{cause}
你的规则没有改动。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>How the others see you</source>
        <translation>你的昵称和头像</translation>
    </message>
</context>
<context>
    <name>SignInCodeSheet</name>
    <message>
        <source>Sign in with a code</source>
        <translation>用代码登录</translation>
    </message>
    <message>
        <source>Get a code under Your account on your other device. If that device is lost, enter your recovery code.</source>
        <translation>请在另一台设备的“你的账号”中获取代码。如果那台设备丢了，请输入恢复码。</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>代码或链接</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Social</name>
    <message>
        <source>That link is for another server.</source>
        <translation>这个链接属于另一个服务器。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已拉黑</translation>
    </message>
    <message>
        <source>That player is no longer here.</source>
        <translation>那位玩家已经不在这里。</translation>
    </message>
    <message>
        <source>Nobody has that friend code. Check it, or ask for it again.</source>
        <translation>没有人使用这个好友码。请检查一下，或再问一次。</translation>
    </message>
    <message>
        <source>That is your own code. Send it to a friend.</source>
        <translation>这是你自己的好友码。请发给朋友。</translation>
    </message>
    <message>
        <source>You have not played together lately. Ask for their friend code.</source>
        <translation>你们最近没有一起玩过。请向对方要好友码。</translation>
    </message>
    <message>
        <source>Unblock that player first.</source>
        <translation>请先取消拉黑那位玩家。</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} people.</source>
        <translation>名单已满，最多 {most} 人。</translation>
    </message>
    <message>
        <source>That match is too old for a rematch.</source>
        <translation>那场太久了，无法再来一场。</translation>
    </message>
    <message>
        <source>Nobody from that match is online and free just now.</source>
        <translation>那场的玩家现在都不在线或没有空。</translation>
    </message>
    <message>
        <source>Whoever runs this server chose your name. Ask them to change it.</source>
        <translation>你的名字由这个服务器的管理员指定。请找对方修改。</translation>
    </message>
    <message>
        <source>That was too many tries. Try again later.</source>
        <translation>尝试次数太多。请稍后再试。</translation>
    </message>
    <message>
        <source>Offensive name</source>
        <translation>名字不雅</translation>
    </message>
    <message>
        <source>Harassment</source>
        <translation>骚扰</translation>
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
        <translation>想加你为好友</translation>
    </message>
    <message>
        <source>Friend request sent</source>
        <translation>已发送好友申请</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已屏蔽消息</translation>
    </message>
    <message>
        <source>Played together: {day}</source>
        <translation>上次同桌：{day}</translation>
    </message>
    <message>
        <source>You and {name} are now friends.</source>
        <translation>你和 {name} 已成为好友。</translation>
    </message>
    <message>
        <source>Your report has gone to whoever runs this server.</source>
        <translation>你的举报已发给这个服务器的管理员。</translation>
    </message>
    <message>
        <source>Add me as a friend in Big 2: {link}</source>
        <translation>在锄大地加我为好友：{link}</translation>
    </message>
</context>
<context>
    <name>SoundPanel</name>
    <message>
        <source>Sound and music</source>
        <translation>音效与音乐</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Quiet plucked strings.</source>
        <translation>轻柔的弹拨乐。</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>A light touch as you pick cards, on your turn and at big moments.</source>
        <translation>选牌、轮到你和精彩时刻会轻轻振动。</translation>
    </message>
</context>
<context>
    <name>SpeedChoice</name>
    <message>
        <source>Game speed</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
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
        <translation>积分</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>赛事</translation>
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
        <translation>局数</translation>
    </message>
    <message>
        <source>First place is up for grabs</source>
        <translation>第一名虚位以待</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
    <message>
        <source>The season before</source>
        <translation>上一个赛季</translation>
    </message>
    <message>
        <source>The season’s standings</source>
        <translation>赛季排名</translation>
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
        <translation>减少：%1</translation>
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
        <translation>直觉</translation>
    </message>
    <message>
        <source>The obvious play</source>
        <translation>直觉的打法</translation>
    </message>
    <message>
        <source>The deal was over before your first turn.</source>
        <translation>还没轮到你，这局就结束了。</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, of which {winners} could win the lead.</source>
        <translation>你这手牌值{points}分：要出{plays}手，其中{winners}手有望抢到先手。</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, none likely to win the lead.</source>
        <translation>你这手牌值{points}分：要出{plays}手，每一手都难抢到先手。</translation>
    </message>
    <message>
        <source>Your hand was worth {points}: {plays} plays, with a 2 tied up in one.</source>
        <translation>你这手牌值{points}分：要出{plays}手，2绑在牌型里。</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>你没有失误。</translation>
    </message>
    <message>
        <source>No one moment decided it.</source>
        <translation>没有哪一刻决定了胜负。</translation>
    </message>
    <message>
        <source>In trick {trick} you played the {play}, a mistake that cost {points} points.</source>
        <translation>第{trick}轮你出了{play}，这个失误损失{points}分。</translation>
    </message>
    <message>
        <source>In trick {trick} you passed, a mistake that cost {points} points.</source>
        <translation>第{trick}轮你没有出牌，这个失误损失{points}分。</translation>
    </message>
    <message>
        <source>In trick {trick} you found the {play}, {points} points above the obvious move.</source>
        <translation>第{trick}轮你想到出{play}，比直觉的打法多{points}分。</translation>
    </message>
    <message>
        <source>In trick {trick} you held back, {points} points above the obvious move.</source>
        <translation>第{trick}轮你忍住不出，比直觉的打法多{points}分。</translation>
    </message>
    <message>
        <source>In trick {trick} nobody beat your {play}, which gained you {points} points.</source>
        <translation>第{trick}轮没人压过你的{play}，让你赚了{points}分。</translation>
    </message>
    <message>
        <source>In trick {trick} {name} let you in with the {play}, worth {points} points.</source>
        <translation>第{trick}轮{name}出{play}，给了你机会，值{points}分。</translation>
    </message>
    <message>
        <source>In trick {trick} {name} played the {play}, which cost you {points} points.</source>
        <translation>第{trick}轮{name}出了{play}，让你损失{points}分。</translation>
    </message>
    <message>
        <source>It was won as it was dealt, and you scored {points}.</source>
        <translation>一发牌就分出胜负，你得{points}分。</translation>
    </message>
    <message>
        <source>{place} was yours, and you scored {points}.</source>
        <translation>你拿到{place}，得{points}分。</translation>
    </message>
    <message>
        <source>You went out in trick {trick}, and scored {points}.</source>
        <translation>你在第{trick}轮出完，得{points}分。</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With one card left, you scored {points}.</source>
        <translation>{name}在第{trick}轮出完。你剩一张，得{points}分。</translation>
    </message>
    <message>
        <source>{name} went out in trick {trick}. With {count} cards left, you scored {points}.</source>
        <translation>{name}在第{trick}轮出完。你剩{count}张，得{points}分。</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>妙手</translation>
    </message>
    <message>
        <source>It held</source>
        <translation>没人压过</translation>
    </message>
    <message>
        <source>A way in</source>
        <translation>有机可乘</translation>
    </message>
    <message>
        <source>A blow</source>
        <translation>受挫</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>If it fits</source>
        <translation>顺手跟</translation>
    </message>
    <message>
        <source>Take a trick</source>
        <translation>抢一轮</translation>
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
        <translation>有望抢到先手</translation>
    </message>
    <message>
        <source>Play what fits. If you need the lead, break a combination for its 2.</source>
        <translation>能跟就跟。需要先手时，就拆牌型出2。</translation>
    </message>
    <message>
        <source>Nothing here is likely to win the lead. Play what fits, and keep the loss small.</source>
        <translation>这手牌很难抢到先手。能跟就跟，尽量少输。</translation>
    </message>
    <message>
        <source>Your strength needs a trick of its own size. Play what fits until one comes.</source>
        <translation>你的强牌要等同样张数的一轮。等到之前，能跟就跟。</translation>
    </message>
    <message>
        <source>Shed what fits on the others’ tricks first. Then spend each winner on a lead for a group that needs one.</source>
        <translation>先顺手跟掉散牌，再用大牌抢先手，打出需要先出的牌组。</translation>
    </message>
    <message>
        <source>You have a winner for every lead that you need. Play to win.</source>
        <translation>你的大牌足够抢到每次需要的先手。放手去赢。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>正在重连</translation>
    </message>
    <message>
        <source>Bot covering</source>
        <translation>机器人代打</translation>
    </message>
    <message>
        <source>Waiting for everyone</source>
        <translation>等待所有人</translation>
    </message>
    <message>
        <source>nothing left can beat it</source>
        <translation>已经没有牌压得过</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>你拿下这一轮</translation>
    </message>
    <message>
        <source>{name} leads</source>
        <translation>{name}先出</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>{name}拿下这一轮</translation>
    </message>
    <message>
        <source>Your cards: {cards}.</source>
        <translation>你的手牌：{cards}。</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Cards left: {count}.</source>
        <translation>{name}：{kind}，{cards}。还剩{count}张。</translation>
    </message>
    <message>
        <source>{name}: {kind}, {cards}. Out: {place}.</source>
        <translation>{name}：{kind}，{cards}。出完：{place}。</translation>
    </message>
    <message>
        <source>{name}: pass.</source>
        <translation>{name}：不出。</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Drag cards, or select them and move them</source>
        <translation>拖动牌，或选中后再移动</translation>
    </message>
</context>
<context>
    <name>TableSheets</name>
    <message>
        <source>Cards seen</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Restart this deal?</source>
        <translation>重开本局？</translation>
    </message>
    <message>
        <source>Everyone gets the same cards again, and the plays so far are taken back.</source>
        <translation>每人拿到的牌不变，已出的牌全部收回。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重开</translation>
    </message>
    <message>
        <source>Let a bot play for %1?</source>
        <translation>让机器人替%1出牌？</translation>
    </message>
    <message>
        <source>They keep their seat and score, and can come back at any time.</source>
        <translation>座位和分数都会保留，对方随时可以回来。</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>机器人代打</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>离开牌桌？</translation>
    </message>
    <message>
        <source>The match is not over, and other people are playing it.</source>
        <translation>比赛还没结束，其他人还在打。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>TallyPicture</name>
    <message>
        <source>To settle up</source>
        <translation>结算</translation>
    </message>
</context>
<context>
    <name>TallyScreen</name>
    <message>
        <source>Match over</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>总账</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>结算</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文字</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>还没有分数</translation>
    </message>
    <message>
        <source>Each person’s points add up here, deal after deal and match after match.</source>
        <translation>每个人每局、每场的分数都会在这里累计。</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>查看规则</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>修改牌桌</translation>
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
        <translation>标准</translation>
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
        <translation>暂停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>This deal’s plays</source>
        <translation>本局出牌记录</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Who’s here</source>
        <translation>在场的人</translation>
    </message>
</context>
<context>
    <name>TurnClock</name>
    <message>
        <source>Five seconds left</source>
        <translation>还剩5秒</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>还剩%1秒</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message>
        <source>Your turn: beat the {play}</source>
        <translation>轮到你：要压过{play}</translation>
    </message>
    <message>
        <source>Your lead: play any combination</source>
        <translation>你先出：牌型不限</translation>
    </message>
    <message>
        <source>You open: play {card} alone</source>
        <translation>你首出：须单出{card}</translation>
    </message>
    <message>
        <source>You open: include {card}</source>
        <translation>你首出：须带上{card}</translation>
    </message>
    <message>
        <source>{place} is yours. The others play on</source>
        <translation>你拿到{place}，其他人继续打</translation>
    </message>
    <message>
        <source>Back in your own order</source>
        <translation>已恢复自定顺序</translation>
    </message>
    <message>
        <source>Sorted by suit</source>
        <translation>已按花色排序</translation>
    </message>
    <message>
        <source>Sorted by combination</source>
        <translation>已按牌型排序</translation>
    </message>
    <message>
        <source>Sorted by rank</source>
        <translation>已按点数排序</translation>
    </message>
    <message>
        <source>The suit decides: {theirs} beats your {yours}</source>
        <translation>比花色：{theirs}大过你的{yours}</translation>
    </message>
    <message>
        <source>This deal is over</source>
        <translation>这局已经结束了</translation>
    </message>
    <message>
        <source>It is not your turn yet</source>
        <translation>还没轮到你</translation>
    </message>
    <message>
        <source>You do not hold those cards</source>
        <translation>你没有这些牌</translation>
    </message>
    <message>
        <source>You lead, so you cannot pass</source>
        <translation>轮到你先出，不能不出</translation>
    </message>
    <message>
        <source>These cards do not make a combination</source>
        <translation>这些牌不成牌型</translation>
    </message>
    <message>
        <source>These rules do not allow a triple on its own</source>
        <translation>当前规则不能单出三条</translation>
    </message>
    <message>
        <source>These rules do not allow two pair</source>
        <translation>当前规则不能出两对</translation>
    </message>
    <message>
        <source>These rules do not allow flushes</source>
        <translation>当前规则不能出同花</translation>
    </message>
    <message>
        <source>That run is not a straight in these rules</source>
        <translation>按当前规则，这不算顺子</translation>
    </message>
    <message>
        <source>Four of a kind needs a fifth card</source>
        <translation>四条要带一张牌</translation>
    </message>
    <message>
        <source>Play four of a kind with no fifth card</source>
        <translation>四条不能带牌</translation>
    </message>
    <message>
        <source>Your first play must include {lowest}</source>
        <translation>第一手必须带上{lowest}</translation>
    </message>
    <message>
        <source>Your first play must be {lowest} alone</source>
        <translation>第一手必须单出{lowest}</translation>
    </message>
    <message>
        <source>Play as many cards as are on the table</source>
        <translation>出牌张数要和桌上的一样</translation>
    </message>
    <message>
        <source>Only the same kind of hand can answer</source>
        <translation>只能用同种牌型压</translation>
    </message>
    <message>
        <source>That does not beat the {table}</source>
        <translation>这手牌压不过{table}</translation>
    </message>
    <message>
        <source>Only a higher bomb beats a bomb</source>
        <translation>只有更大的炸弹才能压炸弹</translation>
    </message>
    <message>
        <source>Not even a bomb beats the {table}</source>
        <translation>炸弹也压不过{table}</translation>
    </message>
    <message>
        <source>The next player has one card, so a single must be your highest: {highest}</source>
        <translation>下家只剩一张牌，出单张必须出最大的：{highest}</translation>
    </message>
    <message>
        <source>The next player has one card, so you may not pass while {highest} beats this</source>
        <translation>下家只剩一张牌，{highest}压得过就必须出</translation>
    </message>
    <message>
        <source>You may not go out with only 2s</source>
        <translation>最后一手不能全是2</translation>
    </message>
    <message>
        <source>Answer a single with one card</source>
        <translation>单张只能用一张牌压</translation>
    </message>
    <message>
        <source>Answer with {count} cards, as many as on the table</source>
        <translation>要出{count}张牌，和桌上的一样多</translation>
    </message>
    <message>
        <source>In these rules, answer a straight with a straight</source>
        <translation>按当前规则，顺子要用顺子压</translation>
    </message>
    <message>
        <source>In these rules, answer a flush with a flush</source>
        <translation>按当前规则，同花要用同花压</translation>
    </message>
    <message>
        <source>In these rules, answer a full house with another</source>
        <translation>按当前规则，葫芦要用葫芦压</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Carry on in your browser</source>
        <translation>请在浏览器中继续</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Log in to Facebook there. The game goes on by itself when you are done.</source>
        <translation>请在浏览器中登录 Facebook，完成后游戏会自动继续。</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>Watch at normal speed</source>
        <translation>以正常速度观看</translation>
    </message>
    <message>
        <source>Watch faster</source>
        <translation>加快观看</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Take a seat</source>
        <translation>请入座</translation>
    </message>
    <message>
        <source>I have an account</source>
        <translation>我已有账号</translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation>仅限受邀者</translation>
    </message>
    <message>
        <source>Ask whoever runs this server for a link, and paste it here.</source>
        <translation>请向服务器管理员索取链接，再粘贴到这里。</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>以游客身份玩</translation>
    </message>
    <message>
        <source>You can link Facebook later and keep your history.</source>
        <translation>以后可以再绑定 Facebook，战绩会保留。</translation>
    </message>
    <message>
        <source>Other players see your name and picture. Nothing is ever posted.</source>
        <translation>其他玩家能看到你的名字和头像。游戏不会发布任何动态。</translation>
    </message>
</context>
<context>
    <name>YouButton</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Name, picture, text size</source>
        <translation>名称、头像、文字大小</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>你的个人资料</translation>
    </message>
</context>
<context>
    <name>YouSheet</name>
    <message>
        <source>Make yourself at home</source>
        <translation>把这里当自己家</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
</TS>

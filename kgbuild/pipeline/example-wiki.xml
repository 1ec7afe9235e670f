<!-- A small wiki written for kgbuild's demo and tests. Its titles are English Wikipedia's. -->
<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo>
  <sitename>The kgbuild example wiki</sitename>
  <dbname>examplewiki</dbname>
  <case>first-letter</case>
  <namespaces><namespace key="0"/><namespace key="14">Category</namespace></namespaces>
</siteinfo>

<page><title>The Beatles</title><ns>0</ns><revision><id>1</id><text>
{{Infobox musical artist
| name = The Beatles
| origin = [[Liverpool]]
| genre = {{hlist|[[Rock music|Rock]]|[[Pop music|pop]]}}
| years_active = 1960–1970
| past_members = {{plainlist|
* [[John Lennon]]
* [[Paul McCartney]]
* [[George Harrison]]
* [[Ringo Starr]]
}}
}}
'''The Beatles''' were an English rock band formed in [[Liverpool]] in 1960. The Beatles signed with [[Parlophone]] in 1962. They founded [[Apple Records]] in 1968.

== History ==
[[Ringo Starr]] replaced [[Pete Best]] in 1962. The band released ''[[Revolver (Beatles album)|Revolver]]'' in 1966. The Beatles released ''[[Abbey Road]]'' in 1969.

== Discography ==
* ''[[Please Please Me]]'' (1963)
* ''[[Rubber Soul]]'' (1965)

[[Category:English rock bands]] [[Category:Musical groups established in 1960]]
</text></revision></page>

<page><title>John Lennon</title><ns>0</ns><revision><id>2</id><text>
'''John Winston Ono Lennon''' (9 October 1940 – 8 December 1980) was an English singer and songwriter. He was born in [[Liverpool]]. Lennon was a member of [[the Beatles]].

== Life ==
Lennon attended [[Liverpool College of Art]]. He married [[Yoko Ono]] in 1969. He died in [[New York City]].

[[Category:1940 births]] [[Category:1980 deaths]] [[Category:English rock singers]]
</text></revision></page>

<page><title>Paul McCartney</title><ns>0</ns><revision><id>3</id><text>
'''James Paul McCartney''' (born 18 June 1942) is an English singer and songwriter. He was born in [[Liverpool]]. McCartney was a member of [[the Beatles]].

== Life ==
He married [[Linda McCartney|Linda Eastman]] in 1969. McCartney founded [[Wings (band)|Wings]] in 1971. He never joined [[the Rolling Stones]].

[[Category:1942 births]] [[Category:English rock singers]]
</text></revision></page>

<page><title>George Harrison</title><ns>0</ns><revision><id>4</id><text>
'''George Harrison''' (25 February 1943 – 29 November 2001) was an English guitarist. He was born in [[Liverpool]]. Harrison was a member of [[Beatles|the Beatles]].

== Life ==
Harrison married [[Pattie Boyd]] in 1966. He founded [[Dark Horse Records]] in 1974. He died in [[Los Angeles]].

[[Category:1943 births]] [[Category:2001 deaths]] [[Category:English rock guitarists]]
</text></revision></page>

<page><title>Ringo Starr</title><ns>0</ns><revision><id>5</id><text>
'''Richard Starkey''' (born 7 July 1940), known as '''Ringo Starr''', is an English drummer. He was born in [[Liverpool]]. Starr played for [[Rory Storm and the Hurricanes]]. He joined [[the Beatles]] in 1962. Starr married [[Barbara Bach]] in 1981.

[[Category:1940 births]] [[Category:English rock drummers]]
</text></revision></page>

<page><title>Pete Best</title><ns>0</ns><revision><id>6</id><text>
'''Pete Best''' (born 24 November 1941) is an English drummer. He was born in [[Madras]]. He played for [[the Beatles]] from 1960 to 1962.

[[Category:1941 births]] [[Category:English rock drummers]]
</text></revision></page>

<page><title>George Martin</title><ns>0</ns><revision><id>7</id><text>
'''George Martin''' (3 January 1926 – 8 March 2016) was an English record producer. He was born in [[London]]. Martin produced ''[[Rubber Soul]]'' and ''[[Abbey Road]]''.

[[Category:1926 births]] [[Category:2016 deaths]] [[Category:English record producers]]
</text></revision></page>

<page><title>Abbey Road</title><ns>0</ns><revision><id>8</id><text>
'''''Abbey Road''''' is a studio album by [[the Beatles]]. It was produced by [[George Martin]]. The album was recorded in [[London]]. It was released on 26 September 1969.

[[Category:1969 albums]]
</text></revision></page>

<page><title>Revolver (Beatles album)</title><ns>0</ns><revision><id>9</id><text>
'''''Revolver''''' is a studio album by [[the Beatles]]. It was produced by [[George Martin]]. The album was recorded in [[London]]. It was released on 5 August 1966.

[[Category:1966 albums]]
</text></revision></page>

<page><title>Rubber Soul</title><ns>0</ns><revision><id>10</id><text>
'''''Rubber Soul''''' is a studio album by [[the Beatles]]. It was produced by [[George Martin]]. It was released on 3 December 1965.

[[Category:1965 albums]]
</text></revision></page>

<page><title>Wings (band)</title><ns>0</ns><revision><id>11</id><text>
'''Wings''' were a rock band. The band was founded by [[Paul McCartney]] in 1971. [[Denny Laine]] was a member of [[Wings (band)|Wings]].

[[Category:English rock bands]]
</text></revision></page>

<page><title>Rory Storm and the Hurricanes</title><ns>0</ns><revision><id>12</id><text>
'''Rory Storm and the Hurricanes''' were a rock band from [[Liverpool]]. [[Ringo Starr]] played for [[Rory Storm and the Hurricanes]].

[[Category:English rock bands]]
</text></revision></page>

<page><title>The Rolling Stones</title><ns>0</ns><revision><id>13</id><text>
'''The Rolling Stones''' are an English rock band formed in [[London]] in 1962. The band signed with [[Decca Records]] in 1963. They released ''[[Sticky Fingers]]'' in 1971.

== Members ==
[[Mick Taylor]] replaced [[Brian Jones]] in 1969. [[Ronnie Wood]] replaced [[Mick Taylor]] in 1975.

[[Category:English rock bands]] [[Category:Musical groups established in 1962]]
</text></revision></page>

<page><title>Mick Jagger</title><ns>0</ns><revision><id>14</id><text>
'''Michael Philip Jagger''' (born 26 July 1943) is an English singer. He was born in [[Dartford]]. Jagger is a member of [[the Rolling Stones]]. He attended the [[London School of Economics]].

[[Category:1943 births]] [[Category:English rock singers]]
</text></revision></page>

<page><title>Keith Richards</title><ns>0</ns><revision><id>15</id><text>
'''Keith Richards''' (born 18 December 1943) is an English guitarist. He was born in [[Dartford]]. Richards is a member of [[Rolling Stones|the Rolling Stones]]. He married [[Patti Hansen]] in 1983.

[[Category:1943 births]] [[Category:English rock guitarists]]
</text></revision></page>

<page><title>Mick Taylor</title><ns>0</ns><revision><id>16</id><text>
'''Mick Taylor''' (born 17 January 1949) is an English guitarist. He was born in [[Welwyn Garden City]]. Taylor played for [[the Rolling Stones]] from 1969 to 1974.

[[Category:1949 births]] [[Category:English rock guitarists]]
</text></revision></page>

<page><title>Sticky Fingers</title><ns>0</ns><revision><id>17</id><text>
'''''Sticky Fingers''''' is a studio album by [[the Rolling Stones]]. It was produced by [[Jimmy Miller]]. It was released on 23 April 1971.

[[Category:1971 albums]]
</text></revision></page>

<page><title>The Yardbirds</title><ns>0</ns><revision><id>18</id><text>
'''The Yardbirds''' are an English rock band formed in [[London]] in 1963.

== Guitarists ==
[[Eric Clapton]] played for [[the Yardbirds]] until 1965. [[Jeff Beck]] replaced [[Eric Clapton]] in 1965. [[Jimmy Page]] played for [[the Yardbirds]] from 1966.

[[Category:English rock bands]] [[Category:Musical groups established in 1963]]
</text></revision></page>

<page><title>Eric Clapton</title><ns>0</ns><revision><id>19</id><text>
'''Eric Clapton''' (born 30 March 1945) is an English guitarist. He was born in [[Ripley, Surrey|Ripley]]. Clapton joined [[the Yardbirds]] in 1963. He was a member of [[Cream (band)|Cream]]. He married [[Pattie Boyd]] in 1979.

[[Category:1945 births]] [[Category:English rock guitarists]]
</text></revision></page>

<page><title>Jeff Beck</title><ns>0</ns><revision><id>20</id><text>
'''Jeff Beck''' (24 June 1944 – 10 January 2023) was an English guitarist. He was born in [[Wallington, London|Wallington]]. Beck played for [[the Yardbirds]]. He founded [[the Jeff Beck Group]] in 1967.

[[Category:1944 births]] [[Category:2023 deaths]] [[Category:English rock guitarists]]
</text></revision></page>

<page><title>Cream (band)</title><ns>0</ns><revision><id>21</id><text>
'''Cream''' were a British rock band formed in [[London]] in 1966. [[Ginger Baker]] played for [[Cream (band)|Cream]]. [[Jack Bruce]] was a member of [[Cream (band)|Cream]]. The band released ''[[Disraeli Gears]]'' in 1967.

[[Category:English rock bands]] [[Category:Musical groups established in 1966]]
</text></revision></page>

<page><title>Ginger Baker</title><ns>0</ns><revision><id>22</id><text>
'''Ginger Baker''' (19 August 1939 – 6 October 2019) was an English drummer. He was born in [[Lewisham]]. Baker played for [[Blind Faith]]. He died in [[Canterbury]].

[[Category:1939 births]] [[Category:2019 deaths]] [[Category:English rock drummers]]
</text></revision></page>

<page><title>Blind Faith</title><ns>0</ns><revision><id>23</id><text>
'''Blind Faith''' were an English rock band. [[Steve Winwood]] was a member of [[Blind Faith]].

[[Category:English rock bands]]
</text></revision></page>

<page><title>Led Zeppelin</title><ns>0</ns><revision><id>24</id><text>
'''Led Zeppelin''' were an English rock band formed in [[London]] in 1968. The band was founded by [[Jimmy Page]]. Led Zeppelin signed with [[Atlantic Records]] in 1968. They established [[Swan Song Records]] in 1974. They released ''[[Physical Graffiti]]'' in 1975.

[[Category:English rock bands]] [[Category:Musical groups established in 1968]]
</text></revision></page>

<page><title>Jimmy Page</title><ns>0</ns><revision><id>25</id><text>
'''Jimmy Page''' (born 9 January 1944) is an English guitarist. He was born in [[Heston]]. Page joined [[the Yardbirds]] in 1966. He founded [[Led Zeppelin]] in 1968.

[[Category:1944 births]] [[Category:English rock guitarists]]
</text></revision></page>

<page><title>Robert Plant</title><ns>0</ns><revision><id>26</id><text>
'''Robert Plant''' (born 20 August 1948) is an English singer. He was born in [[West Bromwich]]. Plant was a member of [[Led Zeppelin]].

[[Category:1948 births]] [[Category:English rock singers]]
</text></revision></page>

<page><title>John Bonham</title><ns>0</ns><revision><id>27</id><text>
'''John Bonham''' (31 May 1948 – 25 September 1980) was an English drummer. He was born in [[Redditch]]. Bonham played for [[Led Zeppelin]].

[[Category:1948 births]] [[Category:1980 deaths]] [[Category:English rock drummers]]
</text></revision></page>

<page><title>Physical Graffiti</title><ns>0</ns><revision><id>28</id><text>
'''''Physical Graffiti''''' is a studio album by [[Led Zeppelin]]. It was produced by [[Jimmy Page]]. It was released on 24 February 1975.

[[Category:1975 albums]]
</text></revision></page>

<page><title>Nirvana (band)</title><ns>0</ns><revision><id>29</id><text>
'''Nirvana''' was an American rock band formed in [[Aberdeen, Washington]], in 1987. The band was founded by [[Kurt Cobain]] and [[Krist Novoselic]]. Nirvana signed with [[Sub Pop]]. They released ''[[Nevermind]]'' in 1991.

[[Category:American rock bands]] [[Category:Musical groups established in 1987]]
</text></revision></page>

<page><title>Kurt Cobain</title><ns>0</ns><revision><id>30</id><text>
'''Kurt Cobain''' (February 20, 1967 – April 5, 1994) was an American singer. He was born in [[Aberdeen, Washington]]. Cobain was a member of [[Nirvana (band)|Nirvana]]. He married [[Courtney Love]] in 1992. He died in [[Seattle]].

[[Category:1967 births]] [[Category:1994 deaths]] [[Category:American rock singers]]
</text></revision></page>

<page><title>Dave Grohl</title><ns>0</ns><revision><id>31</id><text>
'''Dave Grohl''' (born January 14, 1969) is an American musician. He was born in [[Warren, Ohio]]. Grohl joined [[Nirvana (band)|Nirvana]] in 1990. He founded [[Foo Fighters]] in 1994. He is a member of [[Foo Fighters]].

[[Category:1969 births]] [[Category:American rock singers]]
</text></revision></page>

<page><title>Foo Fighters</title><ns>0</ns><revision><id>32</id><text>
'''Foo Fighters''' are an American rock band formed in [[Seattle]] in 1994. The band signed with [[Capitol Records]]. [[Pat Smear]] is a member of [[Foo Fighters]].

[[Category:American rock bands]]
</text></revision></page>

<page><title>Nevermind</title><ns>0</ns><revision><id>33</id><text>
'''''Nevermind''''' is a studio album by [[Nirvana (band)|Nirvana]]. It was produced by [[Butch Vig]]. It was released on September 24, 1991.

[[Category:1991 albums]]
</text></revision></page>

<page><title>R.E.M.</title><ns>0</ns><revision><id>34</id><text>
'''R.E.M.''' was an American rock band formed in [[Athens, Georgia]], in 1980. The band signed with [[I.R.S. Records]] in 1982. [[Michael Stipe]] was a member of [[R.E.M.]]

[[Category:American rock bands]] [[Category:Musical groups established in 1980]]
</text></revision></page>

<page><title>AC/DC</title><ns>0</ns><revision><id>35</id><text>
'''AC/DC''' are an Australian rock band formed in [[Sydney]] in 1973. The band was founded by [[Malcolm Young]] and [[Angus Young]]. They released ''[[Back in Black]]'' in 1980.

[[Category:Australian rock bands]] [[Category:Musical groups established in 1973]]
</text></revision></page>

<page><title>Angus Young</title><ns>0</ns><revision><id>36</id><text>
'''Angus Young''' (born 31 March 1955) is an Australian guitarist. He was born in [[Glasgow]]. He is a member of [[AC/DC]].

[[Category:1955 births]] [[Category:Australian rock guitarists]]
</text></revision></page>

<page><title>Björk</title><ns>0</ns><revision><id>37</id><text>
'''Björk''' (born 21 November 1965) is an Icelandic singer. She was born in [[Reykjavík]]. She was a member of [[the Sugarcubes]]. Björk released ''[[Homogenic]]'' in 1997.

[[Category:1965 births]] [[Category:Icelandic singers]]
</text></revision></page>

<page><title>Apple Records</title><ns>0</ns><revision><id>38</id><text>
'''Apple Records''' is a British record label. It was founded by [[the Beatles]] in 1968. The label is based in [[London]]. [[Badfinger]] signed with [[Apple Records]].

[[Category:British record labels]]
</text></revision></page>

<page><title>Atlantic Records</title><ns>0</ns><revision><id>39</id><text>
'''Atlantic Records''' is an American record label. It was founded by [[Ahmet Ertegun]] and [[Herb Abramson]] in 1947. The label is headquartered in [[New York City]]. [[Atlantic Records]] is part of [[Warner Music Group]].

[[Category:American record labels]]
</text></revision></page>

<page><title>Parlophone</title><ns>0</ns><revision><id>40</id><text>
'''Parlophone''' is a record label. The label is based in [[London]]. [[Parlophone]] is part of [[Warner Music Group]].

[[Category:British record labels]]
</text></revision></page>

<page><title>Decca Records</title><ns>0</ns><revision><id>41</id><text>
'''Decca Records''' is a British record label. It was established by [[Edward Lewis (Decca)|Edward Lewis]] in 1929. [[Decca Records]] is part of [[Universal Music Group]].

[[Category:British record labels]]
</text></revision></page>

<page><title>Capitol Records</title><ns>0</ns><revision><id>42</id><text>
'''Capitol Records''' is an American record label. It is headquartered in [[Los Angeles]]. [[Capitol Records]] is part of [[Universal Music Group]].

[[Category:American record labels]]
</text></revision></page>

<page><title>Island Records</title><ns>0</ns><revision><id>43</id><text>
'''Island Records''' is a record label. [[Chris Blackwell]] established [[Island Records]] in 1959. [[Island Records]] is part of [[Universal Music Group]]. [[U2]] signed with [[Island Records]] in 1980.

[[Category:British record labels]]
</text></revision></page>

<page><title>Sub Pop</title><ns>0</ns><revision><id>44</id><text>
'''Sub Pop''' is an American record label. It was founded by [[Bruce Pavitt]] and [[Jonathan Poneman]]. The label is based in [[Seattle]].

[[Category:American record labels]]
</text></revision></page>

<page><title>Warner Music Group</title><ns>0</ns><revision><id>45</id><text>
'''Warner Music Group''' is an American music company. It is headquartered in [[New York City]]. [[Elektra Records]] is a division of [[Warner Music Group]].

[[Category:Music companies]]
</text></revision></page>

<page><title>Universal Music Group</title><ns>0</ns><revision><id>46</id><text>
'''Universal Music Group''' is a music company. [[Polydor Records]] is a division of [[Universal Music Group]]. [[Motown]] is a division of [[Universal Music Group]].

[[Category:Music companies]]
</text></revision></page>

<page><title>Liverpool F.C.</title><ns>0</ns><revision><id>47</id><text>
'''Liverpool Football Club''' is a football club based in [[Liverpool]]. It was founded by [[John Houlding]] in 1892. [[Kenny Dalglish]] played for [[Liverpool F.C.|Liverpool]] from 1977.

[[Category:Football clubs in England]]
</text></revision></page>

<page><title>Manchester United F.C.</title><ns>0</ns><revision><id>48</id><text>
'''Manchester United Football Club''' is a football club based in [[Greater Manchester]]. [[George Best]] played for [[Manchester United F.C.|Manchester United]]. [[Bobby Charlton]] played for [[Manchester United F.C.|Manchester United]] until 1973.

[[Category:Football clubs in England]]
</text></revision></page>

<page><title>Celtic F.C.</title><ns>0</ns><revision><id>49</id><text>
'''Celtic Football Club''' is a football club based in [[Glasgow]]. It was founded by [[Brother Walfrid]] in 1887.

[[Category:Football clubs in Scotland]]
</text></revision></page>

<page><title>Kenny Dalglish</title><ns>0</ns><revision><id>50</id><text>
'''Kenny Dalglish''' (born 4 March 1951) is a Scottish former footballer. He was born in [[Glasgow]]. Dalglish played for [[Celtic F.C.|Celtic]]. He joined [[Liverpool F.C.|Liverpool]] in 1977.

[[Category:1951 births]] [[Category:Scottish footballers]]
</text></revision></page>

<page><title>Steven Gerrard</title><ns>0</ns><revision><id>51</id><text>
'''Steven Gerrard''' (born 30 May 1980) is an English former footballer. He was born in [[Whiston, Merseyside|Whiston]]. Gerrard played for [[Liverpool F.C.|Liverpool]] and [[LA Galaxy]].

[[Category:1980 births]] [[Category:English footballers]]
</text></revision></page>

<page><title>George Best</title><ns>0</ns><revision><id>52</id><text>
'''George Best''' (22 May 1946 – 25 November 2005) was a Northern Irish footballer. He was born in [[Belfast]]. He played for [[Manchester United F.C.|Manchester United]] and [[Fulham F.C.|Fulham]]. He died in [[London]].

[[Category:1946 births]] [[Category:2005 deaths]] [[Category:Northern Irish footballers]]
</text></revision></page>

<page><title>Bobby Charlton</title><ns>0</ns><revision><id>53</id><text>
'''Bobby Charlton''' (11 October 1937 – 21 October 2023) was an English footballer. He was born in [[Ashington]]. Charlton played for [[Manchester United F.C.|Manchester United]].

[[Category:1937 births]] [[Category:2023 deaths]] [[Category:English footballers]]
</text></revision></page>

<page><title>Liverpool</title><ns>0</ns><revision><id>54</id><text>
'''Liverpool''' is a city in [[England]]. It is located in [[Merseyside]]. The city lies {{convert|31|mi|km}} west of [[Manchester]].

== People ==
[[John Lennon]] was born in [[Liverpool]]. [[Cilla Black]] was born in [[Liverpool]].

[[Category:Cities in England]]
</text></revision></page>

<page><title>Manchester</title><ns>0</ns><revision><id>55</id><text>
'''Manchester''' is a city in [[England]]. It is situated in [[Greater Manchester]]. [[Oasis (band)|Oasis]] were formed in [[Manchester]] in 1991. [[The Smiths]] were formed in [[Manchester]] in 1982.

[[Category:Cities in England]]
</text></revision></page>

<page><title>London</title><ns>0</ns><revision><id>56</id><text>
'''London''' is a city. It is the capital of the [[United Kingdom]]. London is located in [[England]]. [[David Bowie]] was born in [[London]].

[[Category:Cities in England]] [[Category:Capitals in Europe]]
</text></revision></page>

<page><title>Dartford</title><ns>0</ns><revision><id>57</id><text>
'''Dartford''' is a town. [[Dartford]] is situated in [[Kent]].

[[Category:Towns in England]]
</text></revision></page>

<page><title>Canterbury</title><ns>0</ns><revision><id>58</id><text>
'''Canterbury''' is a cathedral city. [[Canterbury]] is located in [[Kent]].

[[Category:Cities in England]]
</text></revision></page>

<page><title>Redditch</title><ns>0</ns><revision><id>59</id><text>
'''Redditch''' is a town. [[Redditch]] lies in [[Worcestershire]].

[[Category:Towns in England]]
</text></revision></page>

<page><title>Glasgow</title><ns>0</ns><revision><id>60</id><text>
'''Glasgow''' is a city. [[Glasgow]] is located in [[Scotland]]. [[Mark Knopfler]] was born in [[Glasgow]].

[[Category:Cities in Scotland]]
</text></revision></page>

<page><title>Edinburgh</title><ns>0</ns><revision><id>61</id><text>
'''Edinburgh''' is a city. [[Edinburgh]] is the capital of [[Scotland]]. It lies in [[Lothian]].

[[Category:Cities in Scotland]] [[Category:Capitals in Europe]]
</text></revision></page>

<page><title>Belfast</title><ns>0</ns><revision><id>62</id><text>
'''Belfast''' is a city. [[Belfast]] is the capital of [[Northern Ireland]]. [[Belfast]] is situated in [[Ulster]].

[[Category:Cities in Northern Ireland]] [[Category:Capitals in Europe]]
</text></revision></page>

<page><title>Seattle</title><ns>0</ns><revision><id>63</id><text>
'''Seattle''' is a city. [[Seattle]] is located in [[Washington (state)|Washington]]. [[Jimi Hendrix]] was born in [[Seattle]].

[[Category:Cities in the United States]]
</text></revision></page>

<page><title>Los Angeles</title><ns>0</ns><revision><id>64</id><text>
'''Los Angeles''' is a city. [[Los Angeles]] is situated in [[California]].

[[Category:Cities in the United States]]
</text></revision></page>

<page><title>New York City</title><ns>0</ns><revision><id>65</id><text>
'''New York City''' is a city. [[New York City]] is located in the [[USA|United States]]. [[Manhattan]] is part of [[New York City]].

[[Category:Cities in the United States]]
</text></revision></page>

<page><title>Sydney</title><ns>0</ns><revision><id>66</id><text>
'''Sydney''' is a city. [[Sydney]] is the capital of [[New South Wales]]. [[Sydney]] lies in [[Australia]].

[[Category:Cities in Australia]]
</text></revision></page>

<page><title>Reykjavík</title><ns>0</ns><revision><id>67</id><text>
'''Reykjavík''' is a city. [[Reykjavík]] is the capital of [[Iceland]].

[[Category:Cities in Iceland]] [[Category:Capitals in Europe]]
</text></revision></page>

<page><title>Kent</title><ns>0</ns><revision><id>68</id><text>
'''Kent''' is a county. [[Kent]] is part of [[England]].

[[Category:Counties of England]]
</text></revision></page>

<page><title>Merseyside</title><ns>0</ns><revision><id>69</id><text>
'''Merseyside''' is a county. [[Merseyside]] is part of [[England]].

[[Category:Counties of England]]
</text></revision></page>

<page><title>Worcestershire</title><ns>0</ns><revision><id>70</id><text>
'''Worcestershire''' is a county. [[Worcestershire]] is part of [[England]].

[[Category:Counties of England]]
</text></revision></page>

<page><title>Greater Manchester</title><ns>0</ns><revision><id>71</id><text>
'''Greater Manchester''' is a county. [[Greater Manchester]] is part of [[England]].

[[Category:Counties of England]]
</text></revision></page>

<page><title>England</title><ns>0</ns><revision><id>72</id><text>
'''England''' is a country. It is part of the [[UK|United Kingdom]]. England borders [[Scotland]] and [[Wales]].

[[Category:Countries in Europe]]
</text></revision></page>

<page><title>Scotland</title><ns>0</ns><revision><id>73</id><text>
'''Scotland''' is a country. It is part of the [[United Kingdom]]. [[Shetland]] is part of [[Scotland]].

[[Category:Countries in Europe]]
</text></revision></page>

<page><title>United Kingdom</title><ns>0</ns><revision><id>74</id><text>
The '''United Kingdom''' is a country in [[Europe]]. It is a member of [[NATO]]. It was a member of the [[European Union]] until 2020.

[[Category:Countries in Europe]]
</text></revision></page>

<page><title>Iceland</title><ns>0</ns><revision><id>75</id><text>
'''Iceland''' is a country in [[Europe]]. [[Iceland]] is a member of [[NATO]].

[[Category:Countries in Europe]]
</text></revision></page>

<page><title>United States</title><ns>0</ns><revision><id>76</id><text>
The '''United States''' is a country in [[North America]]. It is a member of [[NATO]]. [[Guam]] is a territory of the [[United States]]. [[Puerto Rico]] is a territory of the [[United States]].

[[Category:Countries in North America]]
</text></revision></page>

<page><title>NATO</title><ns>0</ns><revision><id>77</id><text>
'''NATO''' is a military alliance. It is headquartered in [[Brussels]]. It was founded in 1949.

[[Category:International organizations]]
</text></revision></page>
<page><title>Beatles</title><ns>0</ns><redirect title="The Beatles"/><revision><id>78</id><text>#REDIRECT [[The Beatles]]</text></revision></page>
<page><title>Fab Four</title><ns>0</ns><redirect title="Beatles"/><revision><id>79</id><text>#REDIRECT [[Beatles]]</text></revision></page>
<page><title>Rolling Stones</title><ns>0</ns><redirect title="The Rolling Stones"/><revision><id>80</id><text>#REDIRECT [[The Rolling Stones]]</text></revision></page>
<page><title>Madras</title><ns>0</ns><redirect title="Chennai"/><revision><id>81</id><text>#REDIRECT [[Chennai]]</text></revision></page>
<page><title>UK</title><ns>0</ns><redirect title="United Kingdom"/><revision><id>82</id><text>#REDIRECT [[United Kingdom]]</text></revision></page>
<page><title>USA</title><ns>0</ns><redirect title="United States"/><revision><id>83</id><text>#REDIRECT [[United States]]</text></revision></page>
<page><title>Category:Main topic classifications</title><ns>14</ns><revision><id>84</id><text>The root of all categories.</text></revision></page>
<page><title>Category:People</title><ns>14</ns><revision><id>85</id><text>[[Category:Main topic classifications]]</text></revision></page>
<page><title>Category:Organizations</title><ns>14</ns><revision><id>86</id><text>[[Category:Main topic classifications]]</text></revision></page>
<page><title>Category:Places</title><ns>14</ns><revision><id>87</id><text>[[Category:Main topic classifications]]</text></revision></page>
<page><title>Category:Works</title><ns>14</ns><revision><id>88</id><text>[[Category:Main topic classifications]]</text></revision></page>
<page><title>Category:Musicians</title><ns>14</ns><revision><id>89</id><text>[[Category:People]]</text></revision></page>
<page><title>Category:Sportspeople</title><ns>14</ns><revision><id>90</id><text>[[Category:People]]</text></revision></page>
<page><title>Category:Musical groups</title><ns>14</ns><revision><id>91</id><text>[[Category:Organizations]]</text></revision></page>
<page><title>Category:Companies</title><ns>14</ns><revision><id>92</id><text>[[Category:Organizations]]</text></revision></page>
<page><title>Category:Sports clubs</title><ns>14</ns><revision><id>93</id><text>[[Category:Organizations]]</text></revision></page>
<page><title>Category:International organizations</title><ns>14</ns><revision><id>94</id><text>[[Category:Organizations]]</text></revision></page>
<page><title>Category:Settlements</title><ns>14</ns><revision><id>95</id><text>[[Category:Places]]</text></revision></page>
<page><title>Category:Territories</title><ns>14</ns><revision><id>96</id><text>[[Category:Places]]</text></revision></page>
<page><title>Category:Albums</title><ns>14</ns><revision><id>97</id><text>[[Category:Works]]</text></revision></page>
<page><title>Category:1965 albums</title><ns>14</ns><revision><id>98</id><text>[[Category:Albums]]</text></revision></page>
<page><title>Category:1966 albums</title><ns>14</ns><revision><id>99</id><text>[[Category:Albums]]</text></revision></page>
<page><title>Category:1969 albums</title><ns>14</ns><revision><id>100</id><text>[[Category:Albums]]</text></revision></page>
<page><title>Category:1971 albums</title><ns>14</ns><revision><id>101</id><text>[[Category:Albums]]</text></revision></page>
<page><title>Category:1975 albums</title><ns>14</ns><revision><id>102</id><text>[[Category:Albums]]</text></revision></page>
<page><title>Category:1991 albums</title><ns>14</ns><revision><id>103</id><text>[[Category:Albums]]</text></revision></page>
<page><title>Category:American record labels</title><ns>14</ns><revision><id>104</id><text>[[Category:Companies]]</text></revision></page>
<page><title>Category:American rock bands</title><ns>14</ns><revision><id>105</id><text>[[Category:Musical groups]]</text></revision></page>
<page><title>Category:American rock singers</title><ns>14</ns><revision><id>106</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:Australian rock bands</title><ns>14</ns><revision><id>107</id><text>[[Category:Musical groups]]</text></revision></page>
<page><title>Category:Australian rock guitarists</title><ns>14</ns><revision><id>108</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:British record labels</title><ns>14</ns><revision><id>109</id><text>[[Category:Companies]]</text></revision></page>
<page><title>Category:Cities in Australia</title><ns>14</ns><revision><id>110</id><text>[[Category:Settlements]]</text></revision></page>
<page><title>Category:Cities in England</title><ns>14</ns><revision><id>111</id><text>[[Category:Settlements]]</text></revision></page>
<page><title>Category:Cities in Iceland</title><ns>14</ns><revision><id>112</id><text>[[Category:Settlements]]</text></revision></page>
<page><title>Category:Cities in Northern Ireland</title><ns>14</ns><revision><id>113</id><text>[[Category:Settlements]]</text></revision></page>
<page><title>Category:Cities in Scotland</title><ns>14</ns><revision><id>114</id><text>[[Category:Settlements]]</text></revision></page>
<page><title>Category:Cities in the United States</title><ns>14</ns><revision><id>115</id><text>[[Category:Settlements]]</text></revision></page>
<page><title>Category:Counties of England</title><ns>14</ns><revision><id>116</id><text>[[Category:Territories]]</text></revision></page>
<page><title>Category:Countries in Europe</title><ns>14</ns><revision><id>117</id><text>[[Category:Territories]]</text></revision></page>
<page><title>Category:Countries in North America</title><ns>14</ns><revision><id>118</id><text>[[Category:Territories]]</text></revision></page>
<page><title>Category:English footballers</title><ns>14</ns><revision><id>119</id><text>[[Category:Sportspeople]]</text></revision></page>
<page><title>Category:English record producers</title><ns>14</ns><revision><id>120</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:English rock bands</title><ns>14</ns><revision><id>121</id><text>[[Category:Musical groups]]</text></revision></page>
<page><title>Category:English rock drummers</title><ns>14</ns><revision><id>122</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:English rock guitarists</title><ns>14</ns><revision><id>123</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:English rock singers</title><ns>14</ns><revision><id>124</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:Football clubs in England</title><ns>14</ns><revision><id>125</id><text>[[Category:Sports clubs]]</text></revision></page>
<page><title>Category:Football clubs in Scotland</title><ns>14</ns><revision><id>126</id><text>[[Category:Sports clubs]]</text></revision></page>
<page><title>Category:Icelandic singers</title><ns>14</ns><revision><id>127</id><text>[[Category:Musicians]]</text></revision></page>
<page><title>Category:Music companies</title><ns>14</ns><revision><id>128</id><text>[[Category:Companies]]</text></revision></page>
<page><title>Category:Northern Irish footballers</title><ns>14</ns><revision><id>129</id><text>[[Category:Sportspeople]]</text></revision></page>
<page><title>Category:Scottish footballers</title><ns>14</ns><revision><id>130</id><text>[[Category:Sportspeople]]</text></revision></page>
<page><title>Category:Towns in England</title><ns>14</ns><revision><id>131</id><text>[[Category:Settlements]]</text></revision></page>
</mediawiki>
